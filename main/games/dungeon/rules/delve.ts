import { remove } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import { countersIn, idsIn } from '#shared/cards/validate.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { partsOf, placedBy, pursuerIn, turnOf } from '#shared/games/dungeon/goal.ts';
import { inRegion, metIn, regionOf } from '#shared/games/dungeon/regions.ts';

/** How far in level a villain may be from the one whose place it takes. */
const LEVELS_APART = 2;

/** The fields of an adventure that name a tile or a card. */
const NAMING = ['tile', 'villain', 'card', 'named'];

/** A copy of an adventure's data in which other tiles and villains stand for these. */
function renamed<Data>(data: Data, others: Map<string, string>, field = ''): Data {
  const other = (id: string) => others.get(id) ?? id;
  if (typeof data === 'string') return (NAMING.includes(field) ? other(data) : data.replace(/(?<=^on:).*/, other)) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((each) => renamed(each, others, field)) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, renamed(value, others, key)])) as Data;
}

/** An adventure without its story, whose scenes would be untrue of other places. None, where its goal needs that story. */
function bare(content: DungeonContent, adventure: Adventure): Adventure[] {
  if (idsIn(adventure, 'scene').length === 0) return [adventure];
  const { id, art, mostHeroes, win, exit, items, experience, lose = [], events = [] } = adventure;
  if (partsOf(win).length > 1 || countersIn(win).length > 0) return [];
  const stays = (card: string) => content.objects.some((each) => each.id === card && each.type !== 'furnishing');
  const sites = adventure.sites.map((site) => ({ ...site, objects: site.objects?.filter(stays) ?? [] }));
  const timed = { lose: lose.filter((loss) => turnOf(loss.if) !== undefined), events: events.filter(pursuerIn) };
  return [
    {
      id,
      art,
      mostHeroes,
      win,
      sites,
      ...timed,
      ...(exit && { exit }),
      ...(items && { items }),
      ...(experience && { experience }),
    },
  ];
}

/** A random delve: one adventure's goal, with other villains, other goal tiles and chambers, and doors or none. */
export function randomDelve(content: DungeonContent, referee: Referee<DungeonEvent>, where?: string): Adventure {
  const goals = content.adventures.flatMap((adventure) => bare(content, adventure));
  const shared = goals.filter(({ mostHeroes }) => mostHeroes > 1);
  const model = referee.roll([shared, goals].find(({ length }) => length > 0) ?? content.adventures);
  const doors = referee.roll([true, false]);
  const region = where || !content.regions?.length ? regionOf(content, { region: where }) : referee.roll(content.regions);
  const villains = metIn(region, content.villains);
  const tiles = metIn(region, content.tiles).filter(
    ({ id, role }) => id !== model.exit && (role === 'goal' || role === 'entrance'),
  );
  const others = new Map<string, string>();

  function replace<Item extends { id: string }>(
    id: string,
    all: Item[],
    left: Item[],
    like: (a: Item, b: Item) => boolean,
  ): void {
    const old = all.find((each) => each.id === id);
    if (!old || others.has(id)) return;
    const alike = left.filter((each) => like(old, each));
    if (left.length === 0) return;
    const chosen = referee.roll(alike.length > 0 ? alike : left);
    remove(left, chosen);
    others.set(id, chosen.id);
  }
  const replaceVillain = (id: string) =>
    replace(id, content.villains, villains, (a, b) => Math.abs(a.experience - b.experience) <= LEVELS_APART);

  for (const { tile, villain } of model.sites) {
    if (tile !== model.exit) replace(tile, content.tiles, tiles, (a, b) => a.role === b.role && b.decor !== 'stairs');
    if (villain) replaceVillain(villain);
  }
  placedBy(model).forEach(replaceVillain);
  return { ...inRegion(content, { ...renamed(model, others), ...(region && { region: region.id }) }), id: DELVE, doors };
}
