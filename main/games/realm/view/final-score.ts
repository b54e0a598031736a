import { at } from '#main/engine/list.ts';
import type { Outcome, Seat } from '#shared/game.ts';
import { CALENDARS, type Length } from '#shared/games/realm/calendar.ts';
import type { State } from '../rules/state.ts';

const POINTS = { fight: 5, quest: 10, skill: 10, defeat: -10, victory: 100, roundToSpare: 20 };

export function finalScore({ heroes, round }: State, seat: Seat, { winners }: Outcome, length: Length): number {
  const { tally, skills } = at(heroes, seat);
  const road = tally.wins * POINTS.fight + tally.quests * POINTS.quest + skills.length * POINTS.skill;
  const earned = Math.max(0, road + tally.defeats * POINTS.defeat);
  const spare = Math.max(0, CALENDARS[length].lastRound - round);
  return winners.includes(seat) ? earned + POINTS.victory + spare * POINTS.roundToSpare : earned;
}
