import { z } from 'zod';
import type { FaultData } from '#shared/fault.ts';
import type { BattleAction } from './actions.ts';
import type { UnitCard } from './cards.ts';
import { GRAVEYARD, GRAVEYARD_COST, MUSTER_POINTS } from './constants.ts';

interface Roster {
  units: UnitCard[];
  graveyards: number;
}

/** An army that a player keeps between games. */
export const savedArmySchema = z.strictObject({
  faction: z.string(),
  /** The id of each unit, and `graveyard` for each graveyard. */
  army: z.array(z.string()).max(25),
  deck: z.string(),
  swaps: z.array(z.strictObject({ out: z.string(), in: z.string() })).max(20),
});
export type SavedArmy = z.infer<typeof savedArmySchema>;

export const musteredSchema = savedArmySchema.omit({ faction: true }).extend({ army: z.array(z.string()) });
export type Mustered = z.infer<typeof musteredSchema>;

/** The one move that turns what is mustered now into a saved army, so one undo takes it back. */
export function musterActions(own: Mustered, { army, deck, swaps }: SavedArmy): BattleAction[] {
  return [
    ...(own.army.length > 0 ? [{ type: 'clear' } as const] : []),
    ...army.map((kind) => ({ type: 'recruit', kind }) as const),
    ...(own.deck !== deck || own.swaps.length > 0 ? [{ type: 'deck', deck } as const] : []),
    ...swaps.map((swap) => ({ type: 'swap', ...swap }) as const),
  ];
}

export function spread(counts: Record<string, number>): string[] {
  const ids: string[] = [];
  for (const [id, count] of Object.entries(counts)) for (let copy = 0; copy < count; copy++) ids.push(id);
  return ids;
}

const costOf = ({ units }: Roster, kind: string): number => units.find(({ id }) => id === kind)?.cost ?? GRAVEYARD_COST;
export const pointsOf = (roster: Roster, army: readonly string[]): number =>
  army.reduce((total, kind) => total + costOf(roster, kind), 0);

export type MusterFault = 'unknownUnit' | 'points' | 'legends' | 'graveyards' | 'noUnits';

/** B4, B26 */
export function musterFaults(
  roster: Roster,
  army: readonly string[],
  most = MUSTER_POINTS,
): (FaultData & { code: MusterFault })[] {
  let [points, units, legends, unknown] = [0, 0, 0, false];
  for (const kind of army) {
    const card = roster.units.find(({ id }) => id === kind);
    points += card?.cost ?? GRAVEYARD_COST;
    if (kind === GRAVEYARD) continue;
    units++;
    if (card?.troop === 'legend') legends++;
    unknown ||= !card;
  }
  const faults: MusterFault[] = [];
  if (unknown) faults.push('unknownUnit');
  if (points > most) faults.push('points');
  if (legends > 1) faults.push('legends');
  if (army.length - units > roster.graveyards) faults.push('graveyards');
  if (units === 0) faults.push('noUnits');
  return faults.map((code) => ({ code, values: {} }));
}
