import { z } from 'zod';
import { markerSchema } from '#main/engine/cards/markers.ts';
import { deckSchema } from '#main/engine/deck.ts';
import { cards, count, luck } from '#main/engine/schema.ts';
import {
  ATTRIBUTES,
  BOONS,
  COLOURS,
  DECKS,
  DIE_FACES,
  MOST_TOKENS,
  ROLL_PURPOSES,
  SYMBOLS,
} from '#shared/games/realm/constants.ts';
import { effectSchema } from '#shared/games/realm/language.ts';
import { clueSchema } from '#shared/games/realm/mystery.ts';
import { tokenSchema } from '#shared/games/realm/token.ts';
import { cardState, sideSchema, stepSchema } from './steps.ts';

const heroSchema = z.strictObject({
  seat: count,
  id: z.string(),
  hex: count.nullable(),
  gold: count,
  damage: count,
  lore: count,
  allies: count,
  delayed: z.boolean(),
  defeated: z.boolean(),
  out: z.boolean(),
  hand: cards,
  skills: cards,
  assets: cards,
  stowed: cards,
  quests: cards,
  /** R24 */
  purses: z.record(z.string(), count).default({}),
  kept: cards,
  /** R51. One that is `due` has been passed over once. */
  sequels: z.array(z.strictObject({ card: z.string(), due: z.boolean() })).default([]),
  /** A trophy taken from the top of a deck has been seen by nobody. */
  trophies: z.record(z.enum(COLOURS), z.array(z.strictObject({ card: z.string(), seen: z.boolean() }))),
  /** Whether it is in its second shape. */
  changed: z.boolean().default(false),
  flasks: count.default(0),
  /** The enemies in its pack, the strongest first, and the one that it has just beaten. Their cards are elsewhere. */
  followers: cards.default([]),
  beaten: z.string().nullable().default(null),
  /** The different hexes that it has walked into in this turn. */
  trail: z.array(count).default([]),
  /** What may be done once a turn, and has been. */
  used: z.array(z.string()),
  challenged: z.array(count),
  /** R60: the friend that it follows, and the actions of its next turn that this has cost. */
  follows: count.nullable().default(null),
  owes: count.default(0),
  /** R62 */
  contests: z.string().nullable().default(null),
  /** R63: the rivals that it has challenged for a stake, each with the act. */
  duels: z.array(z.tuple([count, count])).default([]),
  /** The round of its last offer, which keeps the computer from pestering. */
  offeredIn: count.nullable().default(null),
  tally: z.strictObject({ hexes: count, wins: count, defeats: count, quests: count, gold: count }),
  luck: z.strictObject({ dice: luck, tests: luck, tokens: luck }),
});
export type Hero = z.infer<typeof heroSchema>;

const tokenInPlaySchema = z.strictObject({ token: tokenSchema, up: sideSchema, spent: z.boolean(), on: count.nullable() });
export type Token = z.infer<typeof tokenInPlaySchema>;

const fighterSchema = z.strictObject({
  seat: z.int().min(-1),
  card: z.string(),
  /** An enemy's. A hero's are on the hero. */
  health: count,
  damage: count,
  /** All the damage taken in this fight. */
  wounds: count,
  tokens: z.array(tokenInPlaySchema).max(MOST_TOKENS),
  passed: z.boolean(),
  initiative: count,
  usedThisRound: z.array(z.string()),
  usedThisFight: z.array(z.string()),
  guard: count,
  empowered: z.array(z.enum(SYMBOLS)),
  reflecting: z.boolean(),
  silenced: z.boolean(),
  extraActions: count,
});
export type Fighter = z.infer<typeof fighterSchema>;
export type Side = z.infer<typeof sideSchema>;

const fightSchema = z.strictObject({
  hex: count,
  round: count,
  sides: z.tuple([fighterSchema, fighterSchema]),
  first: sideSchema,
  acting: sideSchema,
  /** What side 0 gains by winning. */
  reward: z.array(effectSchema),
  /** R61: all who fight as side 0, if they are several. The first began the fight. */
  party: z.array(z.strictObject({ seat: count, lends: tokenSchema.nullable() })).default([]),
  /** R63 */
  stake: z
    .union([z.strictObject({ card: z.string() }), z.strictObject({ boon: z.enum(BOONS) })])
    .nullable()
    .default(null),
});
export type Fight = z.infer<typeof fightSchema>;

export const stateSchema = z.strictObject({
  round: count,
  turn: z.strictObject({ seat: count, actions: count }).nullable(),
  heroes: z.array(heroSchema).min(1).max(4),
  decks: z.record(z.enum(DECKS), deckSchema),
  /** In the order of the map's cities. */
  markets: z.array(cards),
  shopping: count.nullable(),
  spentGems: z.array(count),
  /** R53 */
  burnt: z.array(count).default([]),
  /** R51: the sequels that have been set going. */
  foreshadowed: cards.default([]),
  /** The oldest first. */
  storyQuests: z.array(z.strictObject({ slot: count, card: z.string() })),
  /** `hex` is null until it appears. `slayer` is the seat that has beaten its last phase. */
  villain: z.strictObject({ phase: count, hex: count.nullable(), slayer: count.nullable() }),
  markers: z.array(markerSchema),
  /** R66: `victims` and `cleared` are known to be innocent. */
  mystery: z
    .strictObject({
      culprit: z.string(),
      victims: cards,
      cleared: cards,
      clues: z.array(clueSchema),
      /** By suspect, the tell that it was dealt, and the tells that nobody talks of in Act I. */
      knows: z.record(z.string(), z.string()).default({}),
      late: cards.default([]),
    })
    .nullable()
    .default(null),
  /** The scenario's cards that have not yet joined a deck. */
  setAside: cards,
  resolving: cards,
  /** The quest being attempted, which is still with its holder. */
  attempt: z.string().nullable(),
  roll: z
    .strictObject({
      seat: z.int().min(-1),
      purpose: z.enum(ROLL_PURPOSES),
      dice: z.array(z.strictObject({ face: z.enum(DIE_FACES), spent: z.boolean() })),
    })
    .nullable(),
  test: z.strictObject({ seat: count, attribute: z.enum(ATTRIBUTES), drawn: cards, successes: count }).nullable(),
  fight: fightSchema.nullable(),
  offer: z.strictObject({ from: count, to: count, gold: z.int(), assets: cards }).nullable(),
  /** R60 */
  call: count.nullable().default(null),
  ...cardState.fields,
  steps: z.array(stepSchema),
  outcome: z.strictObject({ winners: z.array(count), ending: z.string() }).nullable(),
});
export type State = z.infer<typeof stateSchema>;
