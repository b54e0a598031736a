import { sum } from '#main/engine/list.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { isSideVillain } from '../ai/quarry.ts';
import { isDaily } from '../ai/reserve.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';

/** Whether a hero had a daily power ready after these events. What it learned in the `later` ones was not yet its own. */
function heldDaily(position: Position, { seat, cards }: Hero, before: DungeonEvent[], later: DungeonEvent[]): boolean {
  const about = (card: string) => (event: DungeonEvent) =>
    'card' in event && event.card === card && 'seat' in event && event.seat === seat;
  return cards.some((card) => {
    if (!isDaily(position, card) || later.filter(about(card)).some(({ type }) => type === 'gained')) return false;
    const last = before.filter(about(card)).findLast(({ type }) => type === 'used' || type === 'tired' || type === 'recharged');
    return !last || last.type === 'recharged';
  });
}

/** The means of `dailiesHeld` and `sideVillainsSlain` are to be divided by those of the figures before them. */
export function measures(position: Position, events: DungeonEvent[]): Record<string, number> {
  const { world, state } = position;
  const first = events.findIndex((event) => event.type === 'spawned' && world.card(event.card).type === 'villain');
  const holders =
    first < 0 ? 0 : sum(state.heroes, (hero) => Number(heldDaily(position, hero, events.slice(0, first), events.slice(first))));
  const won = state.outcome?.ending === 'won';
  const sideVillain = (type: 'spawned' | 'slain') =>
    won && events.some((event) => event.type === type && isSideVillain(position, event.card));
  return {
    villainsMet: Number(first >= 0),
    dailiesHeld: holders / state.heroes.length,
    sideVillainWins: Number(sideVillain('spawned')),
    sideVillainsSlain: Number(sideVillain('slain')),
    sideGoals: Number(state.sideGoal),
    doorsOpened: sum(events, (event) => Number(event.type === 'unlocked' || (event.type === 'door' && event.kind !== 'locked'))),
    doorsLeftShut: sum(state.tiles, ({ door }) => Number(door !== 'none')),
    furnishingsUsed: sum(state.furnishings, ({ used }) => Number(used)),
  };
}
