import { at } from '#main/engine/list.ts';
import type { Outcome, Seat } from '#shared/game.ts';
import type { State } from '../rules/state.ts';

const POINTS = { glory: 10, victory: 100, lead: 5 };

export function finalScore({ players }: State, seat: Seat, { winners }: Outcome): number {
  const { glory } = at(players, seat);
  const lead = glory - Math.max(...players.map((rival, other) => (other === seat ? 0 : rival.glory)));
  return glory * POINTS.glory + (winners.includes(seat) ? POINTS.victory + Math.max(0, lead) * POINTS.lead : 0);
}
