import { z } from 'zod';
import { deckSchema } from '#main/engine/deck.ts';
import { cards, count, luck } from '#main/engine/schema.ts';
import { adventureSchema } from '#shared/games/dungeon/adventures.ts';
import { CONDITIONS, DECKS, DOOR_STATES, LEVELS, MOST_HEROES, PHASES } from '#shared/games/dungeon/constants.ts';
import { cardSchemas, stepSchema } from './steps.ts';

const heroSchema = z.strictObject({
  seat: count,
  id: z.string(),
  level: z.literal(LEVELS),
  square: count.nullable(),
  hp: count,
  cards,
  spent: cards,
  conditions: z.array(z.enum(CONDITIONS)),
  curses: cards,
  row: cards,
  /** A bonus to its next attack. */
  aim: count,
  /** D48. The tiles on which it has set snares, the oldest first. */
  snares: z.array(count).optional(),
  tally: z.strictObject({ kills: count, dealt: count, taken: count, tiles: count }),
  luck: z.strictObject({ rolls: luck, twenties: luck, dodges: luck }),
});
export type Hero = z.infer<typeof heroSchema>;

const foeSchema = z.strictObject({
  id: count,
  card: z.string(),
  square: count,
  hp: count,
  /** As its card says; kept here because it is asked at every step. */
  large: z.boolean(),
  /** How many of its card's later phases it has entered. */
  phase: count,
  stunned: z.boolean(),
  /** D47. The seat of the hero who marked it. */
  mark: count.optional(),
});
export type Foe = z.infer<typeof foeSchema>;

const turnSchema = z.strictObject({
  seat: count,
  phase: z.enum(PHASES),
  moves: count,
  attacked: z.boolean(),
  /** Further attacks granted by effects. */
  extra: count,
  /** Squares left of a move that paused at a door or an object. */
  paused: count,
  /** How many effects that lead on to others there have been, if any. */
  chained: count.optional(),
  twenty: z.boolean(),
  looted: z.boolean(),
  /** The exploration phase placed a white tile, so that no encounter is drawn. */
  quiet: z.boolean(),
});
export type Turn = z.infer<typeof turnSchema>;

export const stateSchema = z.strictObject({
  /** A random delve's adventure, which is in no content. */
  delve: adventureSchema.nullable(),
  /** How many have ended. */
  turns: count,
  turn: turnSchema,
  heroes: z.array(heroSchema).min(1).max(MOST_HEROES),
  foes: z.array(foeSchema),
  nextFoe: count,
  tiles: z.array(
    z.strictObject({
      id: z.string(),
      x: z.int(),
      y: z.int(),
      turn: z.literal([0, 1, 2, 3]),
      walls: count,
      doorway: count,
      door: z.enum(DOOR_STATES),
      flooded: z.literal(true).optional(),
    }),
  ),
  /** The ordinary tiles. The sites lie among them: `depths` tells which draw brings each, and `found` how many have come. */
  stack: cards,
  drawn: count,
  depths: z.array(count),
  found: count,
  /** The adventure's events that have happened, by their places after its abilities. */
  happened: z.array(count),
  ...cardSchemas.fields,
  /** A face-down door is told from the rest only when it is turned over, so its token is drawn then. */
  doors: deckSchema,
  decks: z.record(z.enum(DECKS), deckSchema),
  traps: z.array(z.strictObject({ card: z.string(), tile: count })),
  burdens: z.array(z.strictObject({ card: z.string(), square: count.nullable(), bearer: count.nullable(), wounds: count })),
  furnishings: z.array(z.strictObject({ card: z.string(), square: count, used: z.boolean() })).default([]),
  /** D42. The side goal held as the adventure was won. */
  sideGoal: z.boolean().default(false),
  /** D43. The villains slain, where a campaign rewards that. */
  vanquished: cards.optional(),
  environment: z.string().nullable(),
  /** Each ends with the first phase of its finder's that ends after turn `since`. */
  blessings: z.array(z.strictObject({ card: z.string(), seat: count, since: count })),
  experience: cards,
  surges: count,
  gold: count,
  shop: cards,
  /** D35. What the party bought before this adventure and what it left in the shop, both of which outlast a loss. */
  purchases: z.array(z.strictObject({ card: z.string(), seat: count })),
  unsold: cards,
  resolving: cards,
  steps: z.array(stepSchema),
  outcome: z.strictObject({ winners: z.array(count), ending: z.string() }).nullable(),
});
export type State = z.infer<typeof stateSchema>;
