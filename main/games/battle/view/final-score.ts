import { at } from '#main/engine/list.ts';
import type { Outcome, Seat } from '#shared/game.ts';
import { pointsOf } from '../rules/play.ts';
import type { State } from '../rules/state.ts';

const POINTS = { victoryPoint: 10, kill: 10, victory: 100, lead: 5 };

export function finalScore({ sides }: State, seat: Seat, { winners }: Outcome): number {
  const own = at(sides, seat);
  const earned = pointsOf(own) * POINTS.victoryPoint + own.tally.kills * POINTS.kill;
  const lead = Math.max(0, pointsOf(own) - pointsOf(at(sides, 1 - seat)));
  return winners.includes(seat) ? earned + POINTS.victory + lead * POINTS.lead : earned;
}
