import type { Adventure } from '../../../shared/games/dungeon/adventures';
import type { DungeonContent } from '../../../shared/games/dungeon/content';
import type { DungeonEvent } from '../../../shared/games/dungeon/events';
import { DELVE } from '../../../shared/games/dungeon/words';
import { copy } from '../../engine/copy';
import { remove } from '../../engine/list';
import type { Table } from '../../engine/table';

/** How far in level a villain may be from the one whose place it takes. */
const LEVELS_APART = 2;

/** A random delve: one adventure's goal, with other villains, other goal tiles and chambers, and doors or none. */
export function randomDelve(content: DungeonContent, table: Table<DungeonEvent>): Adventure {
  const shared = content.adventures.filter(({ mostHeroes }) => mostHeroes > 1);
  const delve = {
    ...copy(table.roll(shared.length > 0 ? shared : content.adventures)),
    id: DELVE,
    doors: table.roll([true, false]),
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
    const chosen = table.roll(alike.length > 0 ? alike : left);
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
