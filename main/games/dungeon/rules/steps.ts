import { z } from 'zod';
import { cardStateSchemas } from '#main/engine/cards/steps.ts';
import { count, step } from '#main/engine/schema.ts';
import { REACTIONS } from '#shared/games/dungeon/cards.ts';
import { blowSchema, language } from '#shared/games/dungeon/language.ts';

const seat = count;
const foe = count;
const card = z.string();

export const cardSchemas = cardStateSchemas(language);

/** All that can be pending. */
export const stepSchema = z.discriminatedUnion('step', [
  step('shop', {}),
  step('beginTurn', { seat }),
  step('hero', {}),
  step('drop', { card }),
  step('endHero', {}),
  step('exploration', {}),
  step('side', {}),
  step('villainPhase', {}),
  step('villains', {}),
  step('row', { done: z.array(card) }),
  step('endTurn', {}),
  step('nextTurn', {}),
  step('judge', {}),

  /** `aim` is the bonus to its next attack that the hero had as this one began. */
  step('swing', { seat, card, foe, aim: count }),
  step('missed', { seat, card, foe, aim: count }),
  step('afterRoll', { seat }),
  step('payLevel', { seat }),
  step('loot', {}),
  step('owner', { card }),
  step('react', { seat, card, to: z.enum(REACTIONS), hero: seat }),

  step('activate', { foe }),
  step('tactic', { foe }),
  step('victim', { foe, line: count, seats: z.array(seat) }),
  step('land', { foe, squares: z.array(count) }),
  step('attackFrom', { foe, line: count, seat }),
  step('withdraw', { foe }),
  step('blow', { seat, card, foe: foe.optional(), blow: blowSchema }),
  step('wound', { seat, blow: blowSchema, byMonster: z.boolean(), foe: foe.optional() }),

  step('payCancel', { seat, card }),
  step('encounter', { seat, card }),
  step('discard', { card }),

  ...cardSchemas.steps,
  step('shift', { seat, card, squares: count }),
  step('pick', { seat, card: card.optional(), ask: z.enum(['recharge', 'tire', 'loseItem', 'learn']) }),
]);

export type Step = z.infer<typeof stepSchema>;
export type StepOf<Name extends Step['step']> = Extract<Step, { step: Name }>;
