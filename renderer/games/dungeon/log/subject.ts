import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';

export const hasFigure = (event: DungeonEvent): boolean => 'foe' in event || 'seat' in event;

/** Where the figures that an event tells of stand now: both, for an attack. One that has left the board has no square. */
export function squaresOf({ heroes, foes }: DungeonView, event: DungeonEvent): Square[] {
  const foe = 'foe' in event ? foes.find(({ id }) => id === event.foe) : undefined;
  const hero = 'seat' in event ? heroes[event.seat] : undefined;
  return [foe, hero].flatMap((figure) => figure?.square ?? []);
}
