import { z } from 'zod';
import { cardStateSchemas } from '#main/engine/cards/steps.ts';
import { count, step } from '#main/engine/schema.ts';
import { TRIGGERS } from '#shared/games/arena/constants.ts';
import { HEX_COUNT } from '#shared/games/arena/field.ts';
import { language } from '#shared/games/arena/language.ts';

export const hex = count.lt(HEX_COUNT);
const seat = count;
const fighter = count;
const card = z.string();
const chances = z.array(z.strictObject({ fighter, foe: fighter, trigger: z.enum(TRIGGERS) }));
export type Chance = z.infer<typeof chances>[number];
const attack = { fighter, weapon: count, target: fighter };

export const cardSchemas = cardStateSchemas(language);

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
  ...cardSchemas.steps,
  step('push', { seat, card, fighter, hexes: count }),
  step('recall', { seat, card, fighter }),
  step('freeAttack', { fighter, card }),
]);

export type Step = z.infer<typeof stepSchema>;
