import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { MUSTER_POINTS, SCENARIOS_DRAWN, SEATS } from './constants.ts';
import { type BattleOptions, type Fought, foughtSchema, optionsSchema } from './content.ts';

/** B40: the id of Battle's one campaign. */
export const WAR = 'war';
/** The last is worth the other two, so that no war is settled before it. */
export const BATTLES = [
  { id: 'spring', honours: 1 },
  { id: 'harvest', honours: 1 },
  { id: 'winter', honours: 2 },
];

export const warSchema = z.strictObject({
  /** The table's options, with the factions once they are dealt. */
  options: optionsSchema.omit({ fought: true, handsChosen: true }),
  fought: z.array(foughtSchema).max(BATTLES.length),
});
export type War = z.infer<typeof warSchema>;

/** B41: the points that a seat musters and the scenario cards that it draws, by how its last battle went. */
export const FOOTINGS = {
  even: { points: MUSTER_POINTS, drawn: SCENARIOS_DRAWN },
  won: { points: MUSTER_POINTS + 4, drawn: SCENARIOS_DRAWN - 1 },
  lost: { points: MUSTER_POINTS, drawn: SCENARIOS_DRAWN + 1 },
};

/** A single battle, a war's first and one after a draw are all `even`. */
export function footingOf({ fought = [] }: Pick<BattleOptions, 'fought'>, seat: Seat) {
  const winner = fought.at(-1)?.winner ?? null;
  const last = winner === null ? 'even' : winner === seat ? 'won' : 'lost';
  const used = fought.map(({ scenarios }) => scenarios[seat]);
  return { last, ...FOOTINGS[last], used, mustered: fought.at(-1)?.armies?.[seat] };
}
export type Footing = ReturnType<typeof footingOf>;

export const scoreOf = (fought: Fought[], seat: Seat) => ({
  honours: BATTLES.reduce((total, { honours }, index) => total + (fought[index]?.winner === seat ? honours : 0), 0),
  points: fought.reduce((total, { points }) => total + (points[seat] ?? 0), 0),
});

/** B40: who has the war as it stands; null if it is drawn. */
export function victorOf(fought: Fought[]): Seat | null {
  const [south, north] = [scoreOf(fought, SEATS[0]), scoreOf(fought, SEATS[1])];
  const lead = south.honours - north.honours || south.points - north.points;
  return lead === 0 ? null : Number(lead < 0);
}
