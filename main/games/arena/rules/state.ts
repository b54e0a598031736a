import { z } from 'zod';
import { deckSchema } from '#main/engine/deck.ts';
import { cards, count, outcome } from '#main/engine/schema.ts';
import { DEEDS, type Deed } from '#shared/games/arena/constants.ts';
import { laidSchema } from '#shared/games/arena/field.ts';
import { ENDINGS } from '#shared/games/arena/types.ts';
import { cardSchemas, hex, stepSchema } from './steps.ts';

/** The hex of a fighter that is not on the field. It is far from every real one. */
export const NOWHERE = 0;

const fighterSchema = z.strictObject({
  id: count,
  seat: count,
  card: z.string(),
  hex,
  out: z.boolean(),
  wounds: count,
  inspired: z.boolean(),
  moved: z.boolean(),
  charged: z.boolean(),
  guard: z.boolean(),
  upgrades: cards,
});
export type Fighter = z.infer<typeof fighterSchema>;

const pilesSchema = deckSchema.extend({ hand: cards });
const luckSchema = z.strictObject({ rolled: count, successes: count, sixths: count });

export const NO_DEEDS = Object.fromEntries(DEEDS.map((deed) => [deed, 0])) as Readonly<Record<Deed, number>>;

const playerSchema = z.strictObject({
  warband: z.string(),
  glory: count,
  spent: count,
  /** Those left in this round. */
  activations: count,
  objectives: pilesSchema,
  power: pilesSchema,
  scored: cards,
  deeds: z.record(z.enum(DEEDS), count),
  /** The printed reactions used in this round. */
  used: cards,
  kills: count,
  /** `sixths` sums each die's faces that would have succeeded. */
  luck: z.strictObject({ attack: luckSchema, defence: luckSchema, magic: luckSchema }),
});
export type Player = z.infer<typeof playerSchema>;

export const stateSchema = z.strictObject({
  round: count,
  active: count.nullable(),
  /** Who began this round. Before the first, whoever finished placing first. */
  starter: count.nullable(),
  boards: z.array(laidSchema),
  /** Once revealed, in the order of their numbers. */
  tokens: z.array(hex),
  revealed: z.boolean(),
  lethal: z.array(hex),
  players: z.array(playerSchema),
  fighters: z.array(fighterSchema),
  ...cardSchemas.fields,
  steps: z.array(stepSchema),
  outcome: outcome(ENDINGS),
});
export type State = z.infer<typeof stateSchema>;
