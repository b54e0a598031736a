// R70: whether the game will last, while something marches on what the heroes must keep.

import type { Marker } from '#main/engine/cards/markers.ts';
import { counterKey } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import type { March } from '#shared/games/realm/cards.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { lineOf } from '../rules/marches.ts';
import { rulesOf } from '../rules/markers.ts';
import { heroScope, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { villainCard } from '../rules/villain.ts';

interface Marcher {
  march: March;
  /** The round at whose end it is first at the end of its line. */
  arrival: number;
}

function marcherAt(position: Position, hex: Hex | null, march: March | undefined): Marcher[] {
  if (!march || hex === null) return [];
  return [{ march, arrival: position.state.round + Math.max(0, Math.ceil(lineOf(position, hex, march).length / march.n) - 1) }];
}

/** The round, up to `last`, at whose end these would have lost the game if nothing else changed. */
function ruinBy(position: Position, marchers: Marcher[], last: number): number {
  const { world, state } = position;
  if (marchers.length === 0) return Number.POSITIVE_INFINITY;
  const counters = { ...state.counters };
  const later = { world, state: { ...state, counters } };
  for (let { round } = state; round <= last; round++) {
    const acting = marchers.filter(({ march, arrival }) => (isSpent(march) ? round === arrival : round >= arrival));
    for (const effect of acting.flatMap(({ march }) => march.there)) {
      if (effect.do !== 'add') continue;
      const key = counterKey(effect, HOUSE);
      counters[key] = Math.max(0, (counters[key] ?? 0) + world.cards.amount(position, effect.n, world.scope));
    }
    if (acting.length > 0 && world.goals.atOnce.losses.some((goal) => goal.holds(later, world.scope))) return round;
  }
  return Number.POSITIVE_INFINITY;
}

/** Whether it leaves the map as it does its harm. */
export const isSpent = ({ there }: March): boolean => there.some((effect) => effect.do === 'remove');

const villainMarching = (position: Position) => marcherAt(position, position.state.villain.hex, villainCard(position).march);

/** The round at whose end the villain's march would lose the game. */
export const roundOfRuin = (position: Position): number =>
  ruinBy(position, villainMarching(position), position.world.calendar.lastRound);

/** So many rounds ahead, a hero drops everything to keep the game from being lost. */
const ALARM = 3;

/** The marching markers that will soon have lost the game, where the villain alone would not have. */
export function stormers(position: Position): Marker[] {
  const { world, state } = position;
  const columns = state.markers.flatMap((marker) =>
    marcherAt(position, marker.cell, rulesOf(position, marker).march).map((marcher) => ({ ...marcher, marker })),
  );
  if (columns.length === 0) return [];
  const last = Math.min(state.round + ALARM, world.deadline ?? Number.POSITIVE_INFINITY);
  const ruin = ruinBy(position, [...columns, ...villainMarching(position)], last);
  if (ruin > last || roundOfRuin(position) <= last) return [];
  return columns.flatMap(({ marker, arrival }) => (arrival <= ruin ? marker : []));
}

/** Whether the hero would win without the villain, if things stood so when time ran out. */
export function isHoldingOut(position: Position, hero: Hero): boolean {
  const { world, state } = position;
  const { wins } = world.goals.roundEnd;
  if (wins.length === 0 || world.deadline === undefined || roundOfRuin(position) <= world.deadline) return false;
  const last = { world, state: { ...state, round: world.deadline } };
  const winners = world.options.together ? state.heroes : [hero];
  return wins.some((goal) => winners.some((each) => goal.holds(last, heroScope(each, world.scenario.id))));
}
