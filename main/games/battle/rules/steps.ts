import { z } from 'zod';
import { cardStateSchemas } from '#main/engine/cards/steps.ts';
import { count, step } from '#main/engine/schema.ts';
import { TIMINGS } from '#shared/games/battle/constants.ts';
import { language } from '#shared/games/battle/language.ts';

export const seatSchema = z.int().min(0).max(1);
const seat = seatSchema;
const unit = count;
const pile = z.enum(['command', 'lore']);

export const cardSchemas = cardStateSchemas(language);

/** All that can be pending. */
export const stepSchema = z.discriminatedUnion('step', [
  step('scenario', { seat }),
  step('layField', {}),
  step('muster', { seat }),
  step('deploy', { seat }),
  step('reveal', {}),
  step('graveyard', { seat, left: count }),
  step('ford', { seat }),
  step('deal', { seat }),
  step('opening', { seat, pile }),

  step('beginTurn', { seat }),
  step('command', { seat }),
  step('order', { seat }),
  step('move', { seat }),
  step('compel', { seat }),
  step('attack', { seat }),
  step('score', { seat }),
  /** `before` is what the seat's scenario had paid as its score step began. */
  step('scored', { seat, before: count }),
  step('draw', { seat }),
  step('income', { seat }),
  step('discardLore', { seat, keep: count }),
  step('shift', { unit, n: count }),
  step('strike', { unit }),

  step('roll', {}),
  step('reroll', { seat, left: count }),
  step('commit', {}),
  step('damage', {}),
  step('side', {}),
  step('retreat', {}),
  step('horrified', { unit, direction: count, n: count }),
  step('panic', {}),
  step('gather', {}),
  step('counter', {}),
  step('advance', {}),
  step('combatOver', {}),
  step('rise', { unit }),
  step('rollCall', {}),

  /** `hex` is where a unit has just fallen. */
  step('window', { seat, when: z.enum(TIMINGS), hex: count.nullable() }),
  step('assault', { unit }),
  ...cardSchemas.steps,
]);

export type Step = z.infer<typeof stepSchema>;
