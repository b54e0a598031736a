import { copy } from '#main/engine/copy.ts';
import { remove } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';

/** How far in level a villain may be from the one whose place it takes. */
const LEVELS_APART = 2;

/** A random delve: one adventure's goal, with other villains, other goal tiles and chambers, and doors or none. */
export function randomDelve(content: DungeonContent, referee: Referee<DungeonEvent>): Adventure {
  const shared = content.adventures.filter(({ mostHeroes }) => mostHeroes > 1);
  const delve = {
    ...copy(referee.roll(shared.length > 0 ? shared : content.adventures)),
    id: DELVE,
    doors: referee.roll([true, false]),
  };
  const villains = [...content.villains];
  const exit = 'exit' in delve.goal ? delve.goal.exit : undefined;
  const tiles = content.tiles.filter(({ id, role }) => id !== exit && (role === 'goal' || role === 'entrance'));

  function another<Item extends { id: string }>(
    id: string,
    all: Item[],
    left: Item[],
    like: (a: Item, b: Item) => boolean,
  ): string {
    const old = all.find((each) => each.id === id);
    const alike = left.filter((each) => old && like(old, each));
    const chosen = referee.roll(alike.length > 0 ? alike : left);
    remove(left, chosen);
    return chosen.id;
  }
  const villainFor = (id: string) =>
    another(id, content.villains, villains, (a, b) => Math.abs(a.experience - b.experience) <= LEVELS_APART);

  for (const site of delve.sites) {
    if (site.tile !== exit)
      site.tile = another(site.tile, content.tiles, tiles, (a, b) => a.role === b.role && b.decor !== 'stairs');
    if (site.villain) site.villain = villainFor(site.villain);
  }
  if (delve.pursuer) delve.pursuer.villain = villainFor(delve.pursuer.villain);
  return delve;
}
