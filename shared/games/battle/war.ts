import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import { type Fought, foughtSchema } from './content.ts';
import { type BattleGraph, type Offer, stratagemSchema } from './graph.ts';

/** B41: a side that does not win a battle gains 1 of the spoils for so many victory points. */
export const POINTS_FOR_SPOILS = 4;

const warSideSchema = z.strictObject({ faction: idSchema, spoils: z.int().nonnegative(), stratagems: z.array(stratagemSchema) });
export type WarSide = z.infer<typeof warSideSchema>;

export const warSchema = z.strictObject({
  quick: z.boolean(),
  sides: z.tuple([warSideSchema, warSideSchema]),
  fought: z.array(foughtSchema),
});
export type War = z.infer<typeof warSchema>;

export interface BattleCampaign extends BattleGraph {
  carried: War;
  stock: Offer[];
  action: { type: 'buy'; seat: Seat; twist: string };
}

export const sideIn = ({ sides: [south, north] }: War, seat: Seat): WarSide => (seat === 0 ? south : north);
export const seatOf = (effect: BattleGraph['verb']): Seat => (effect.for === 'rival' ? 1 : 0);
export const hasStratagem = ({ stratagems }: WarSide, id: string): boolean => stratagems.some(({ twist }) => twist === id);

export const scoreOf = (fought: Fought[], seat: Seat) => ({
  honours: fought.reduce((total, { winner, honours }) => total + (winner === seat ? honours : 0), 0),
  points: fought.reduce((total, { points }) => total + (points[seat] ?? 0), 0),
});
