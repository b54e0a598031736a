import { berthOf } from '#renderer/table/figures/crowd.ts';
import { fittedScale } from '#renderer/table/figures/extent.ts';
import type { Spot } from '#renderer/table/terrain/field.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';

const SCALES = { troop: 0.8, legend: 1.45 };
const HEIGHT = 2;

/** Where one of a unit's figures stands in its hex, and how large it is. A legend is one figure, whatever its health. */
export function rankOf({ figure, troop, health }: UnitCard, index: number, lying: boolean): { spot: Spot; scale: number } {
  const legend = troop === 'legend';
  const { spot, radius } = berthOf(index, Array(legend ? 1 : health).fill(1));
  return { spot, scale: fittedScale(figure, SCALES[legend ? 'legend' : 'troop'], { radius, height: HEIGHT }, lying) };
}

/** An upright figure is known from the front, and a beast from the side. The near army is turned more to the east. */
export function restingHeading({ figure }: UnitCard, near: boolean): number {
  const long = figure.plan === 'beast' || (figure.plan === 'humanoid' && figure.mount);
  return near ? (long ? 1.25 : 0.4) : long ? -1.25 : -0.05;
}
