import { at, sum } from '#main/engine/list.ts';
import type { Outcome, Seat } from '#shared/game.ts';
import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { RealmOptions } from '#shared/games/realm/content.ts';
import type { Hero, State } from '../rules/state.ts';

const POINTS = { fight: 5, quest: 10, skill: 10, defeat: -10, victory: 100, roundToSpare: 20 };

function earnedBy({ tally, skills }: Hero): number {
  const road = tally.wins * POINTS.fight + tally.quests * POINTS.quest + skills.length * POINTS.skill;
  return Math.max(0, road + tally.defeats * POINTS.defeat);
}

/** Heroes who play together share one score: their average. */
export function finalScore({ heroes, round }: State, seat: Seat, { winners }: Outcome, options: RealmOptions): number {
  const earned = options.together ? Math.round(sum(heroes, earnedBy) / heroes.length) : earnedBy(at(heroes, seat));
  const spare = Math.max(0, CALENDARS[options.length].lastRound - round);
  return winners.includes(seat) ? earned + POINTS.victory + spare * POINTS.roundToSpare : earned;
}
