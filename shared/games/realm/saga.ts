import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import { type CardId, isPersonal } from './constants.ts';
import { heldSchema, MOST_HEROES, optionsSchema, type RealmContent } from './content.ts';
import { MEANS, type MeansVerb, type RealmGraph, type Scar, scarSchema } from './graph.ts';

const count = z.int().nonnegative();

const travellerSchema = z.strictObject({
  /** Null only in a saga of 1.0.0, until its first game is over. */
  id: idSchema.nullable(),
  means: z.record(z.enum(MEANS), count),
  /** All that it had when a game was last won, and those of them that it keeps, the latest chosen first. */
  held: heldSchema,
  kept: heldSchema,
  /** R72: the twists that are this hero's alone. */
  knacks: z.array(idSchema).default([]),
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
  /** The winners of each game that was won, its champion first. */
  laurels: z.array(z.array(count)).default([]),
  /** R73 */
  scars: z.array(scarSchema).default([]),
  /** Of this run's generated land. */
  landSeed: count.default(0),
});
export type Saga = z.infer<typeof sagaSchema>;

/** By seat, the places among the camp's favours of those that it has bought. */
export const stockSchema = z.array(z.array(count));

export type CampAction =
  | { type: 'keep'; seat: Seat; card: CardId }
  | { type: 'buy'; seat: Seat; favour: number; gives: MeansVerb }
  | { type: 'adopt'; seat: Seat; knack: string }
  | { type: 'rebuild'; seat: Seat; scar: Scar };

export interface RealmCampaign extends RealmGraph {
  carried: Saga;
  stock: z.infer<typeof stockSchema>;
  action: CampAction;
}

/** R48: what a game that is won gives each hero, and each of its winners. */
export const RENOWN = { other: 1, winner: 3 };

export const winsOf = ({ laurels }: Saga, seat: Seat): number => laurels.filter((winners) => winners.includes(seat)).length;

/** R48: the heroes who have won the most games. Between equals, the later win counts for more. */
export function foremostOf(saga: Saga): Seat[] {
  const seats = [...saga.heroes.keys()];
  const most = Math.max(...seats.map((seat) => winsOf(saga, seat)));
  return saga.laurels.reduceRight(
    (left, winners) => (left.some((seat) => winners.includes(seat)) ? left.filter((seat) => winners.includes(seat)) : left),
    seats.filter((seat) => winsOf(saga, seat) === most),
  );
}

export const scarsOn = ({ scars }: Saga, land: string): string[] =>
  scars.flatMap((scar) => (scar.land === land ? scar.place : []));

/** R48: those of some assets that count toward the number that a hero may keep. */
export const baggageIn = ({ prizes }: RealmContent, assets: CardId[]): CardId[] =>
  assets.filter((card) => !prizes.some(({ id, kind }) => id === card && isPersonal(kind)));
