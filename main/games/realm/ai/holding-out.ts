// R70: whether the game will last, while something marches on what the heroes must keep.
import { counterKey } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import { lineOf } from '../rules/marches.ts';
import { heroScope, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { villainCard } from '../rules/villain.ts';

/** The round at whose end the villain's march would lose the game, if nothing else changed. */
export function roundOfRuin(position: Position): number {
  const { world, state } = position;
  const { march } = villainCard(position);
  if (!march || state.villain.hex === null) return Number.POSITIVE_INFINITY;
  const counters = { ...state.counters };
  const later = { world, state: { ...state, counters } };
  const arrival = state.round + Math.max(0, Math.ceil(lineOf(position, state.villain.hex, march).length / march.n) - 1);
  for (let round = arrival; round <= world.calendar.lastRound; round++) {
    for (const effect of march.there) {
      if (effect.do !== 'add') continue;
      const key = counterKey(effect, HOUSE);
      counters[key] = Math.max(0, (counters[key] ?? 0) + world.cards.amount(position, effect.n, world.scope));
    }
    if (world.goals.atOnce.losses.some((goal) => goal.holds(later, world.scope))) return round;
  }
  return Number.POSITIVE_INFINITY;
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
