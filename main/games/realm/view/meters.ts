import { METERED, type Meter } from '#shared/games/realm/view.ts';
import type { Position } from '../rules/play.ts';

/** More would not fit on the panel. */
const MOST_PIPS = 20;

/** The losses that come when a count reaches a number. */
export function metersOf(position: Position): Meter[] {
  const { scenario, cards, scope } = position.world;
  return scenario.losses.flatMap(({ if: loss }): Meter[] => {
    if (typeof loss === 'string' || loss.is !== 'atLeast' || typeof loss.n !== 'number' || loss.n > MOST_PIPS) return [];
    const { of, n: limit } = loss;
    if (typeof of === 'number') return [];
    const measure = METERED.find((each) => 'measure' in of && of.measure === each);
    const counted = measure ? { measure } : 'counter' in of && !of.own && { counter: of.counter };
    return counted ? [{ of: counted, now: Math.min(limit, cards.amount(position, of, scope)), limit }] : [];
  });
}
