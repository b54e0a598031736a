import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import type { CardId } from './constants.ts';
import { heldSchema, MOST_HEROES, optionsSchema } from './content.ts';
import { MEANS, type RealmGraph, type SagaVerb } from './graph.ts';

const count = z.int().nonnegative();

const travellerSchema = z.strictObject({
  /** Null only in a saga of 1.0.0, until its first game is over. */
  id: idSchema.nullable(),
  means: z.record(z.enum(MEANS), count),
  /** All that it had when a game was last won, and those of them that it keeps, the latest chosen first. */
  held: heldSchema,
  kept: heldSchema,
});
export type Traveller = z.infer<typeof travellerSchema>;

export const sagaSchema = z.strictObject({
  table: optionsSchema.pick({
    length: true,
    together: true,
    rout: true,
    lastStand: true,
    playersControlEnemies: true,
    ruthless: true,
  }),
  heroes: z.array(travellerSchema).min(1).max(MOST_HEROES),
  /** Who won each game that ended in one of its scenario's own ways. */
  slayers: z.array(z.strictObject({ scenario: idSchema, seat: count })),
});
export type Saga = z.infer<typeof sagaSchema>;

/** By seat, the places among the camp's favours of those that it has bought. */
export const stockSchema = z.array(z.array(count));

export type CampAction =
  { type: 'keep'; seat: Seat; card: CardId } | { type: 'buy'; seat: Seat; favour: number; gives: SagaVerb };

export interface RealmCampaign extends RealmGraph {
  carried: Saga;
  stock: z.infer<typeof stockSchema>;
  action: CampAction;
}

/** R48: what a game that is won gives each hero, and each of its winners. */
export const RENOWN = { other: 1, winner: 3 };
