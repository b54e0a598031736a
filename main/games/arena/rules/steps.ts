import { z } from 'zod';
import { count, step } from '#main/engine/schema.ts';
import { TRIGGERS } from '#shared/games/arena/constants.ts';
import { HEX_COUNT } from '#shared/games/arena/field.ts';

export const hex = count.lt(HEX_COUNT);
const seat = count;
const fighter = count;
const card = z.string();
const chances = z.array(z.strictObject({ fighter, foe: fighter, trigger: z.enum(TRIGGERS) }));
const attack = { fighter, weapon: count, target: fighter };

/** A power on its way: whose it is, who acts, and the other side of the attack that it answers. */
const invocation = { seat, card, actor: fighter.nullable(), foe: fighter.nullable() };
export type Invocation = z.infer<z.ZodObject<typeof invocation>>;

/** All that can be pending. */
export const stepSchema = z.discriminatedUnion('step', [
  step('prize', { seat, cards: z.array(card) }),
  step('swap', { seat, card }),

  step('open', {}),
  step('board', { seat }),
  step('lay', { seat, board: z.string() }),
  step('token', { seat }),
  step('reveal', {}),
  step('lethal', { seat }),
  step('deal', {}),
  step('redraw', { seat }),
  step('muster', {}),
  step('firstToPlace', { seat }),
  step('place', { seat }),

  step('round', {}),
  step('firstToAct', { seat }),
  step('turn', { seat }),
  step('activate', { seat }),
  step('move', { fighter }),
  step('charge', { fighter }),
  step('activated', { fighter }),
  step('powerStep', { seat, passes: count }),
  step('power', { seat, passes: count }),
  step('score', { seat }),
  step('upgrades', { seat }),
  step('discard', { seat }),
  step('refill', { seat }),
  step('result', {}),

  step('attack', attack),
  step('roll', attack),
  step('drive', { fighter, target: fighter, hexes: count }),
  step('sweep', { fighter, weapon: count, targets: z.array(fighter) }),
  step('reactions', { chances }),
  /** The first of `chances` is asked. A reaction takes the rest away. */
  step('react', { chances }),
  step('backlash', { fighter }),

  step('equip', { seat, card }),
  step('caster', { seat, card }),
  step('aim', invocation),
  step('effect', { seat, card, effect: count, target: fighter.nullable() }),
  step('push', { seat, card, fighter, hexes: count }),
  step('recall', { seat, card, fighter }),
  step('freeAttack', { fighter, card }),
]);

export type Step = z.infer<typeof stepSchema>;
