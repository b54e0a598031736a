import { idsOf } from '#shared/id.ts';
import {
  type Check,
  type Path,
  type Placed,
  placed,
  type Refuse,
  validateDistinct,
  validateIds,
  validateName,
} from '#shared/validate.ts';
import type { Adventure, Goal, Tile } from './adventures.ts';
import type { Card } from './cards.ts';
import { DELVE } from './constants.ts';
import type { DungeonContent } from './content.ts';
import { gateMask, maskOf, SIDES, type Side } from './squares.ts';
import { validateCards } from './validate-cards.ts';

const CARDS = ['heroes', 'powers', 'monsters', 'villains', 'objects', 'encounters', 'treasure'] as const;
/** Where the south half of the start tile joins the north, and the north the south. */
const JOINS: Side[] = [0, 2];

const withRole = (tiles: Tile[], ...roles: Tile['role'][]) => idsOf(tiles.filter(({ role }) => roles.includes(role)));
const openSides = ({ rows }: Tile) => SIDES.filter((side) => !(maskOf(rows, '#', 0) & gateMask(side)));

function validateTiles(tiles: Tile[], refuse: Refuse): void {
  for (const [index, tile] of tiles.entries()) {
    const [path, join] = [['tiles', index], JOINS[index]];
    if ((tile.role === 'start') !== (join !== undefined)) refuse([...path, 'role'], 'startTiles');
    else if (join !== undefined && !openSides(tile).includes(join))
      refuse([...path, 'rows'], join ? 'openLastRow' : 'openFirstRow');
    if ((tile.role === 'entrance') !== (tile.wings !== undefined)) refuse([...path, 'wings'], 'wings');
  }
  if (tiles.slice(0, JOINS.length).flatMap(openSides).length <= JOINS.length) refuse(['tiles', 1, 'rows'], 'noWayOut');
  if (withRole(tiles, 'plain').length === 0) refuse(['tiles'], 'noPlainTile');
  const wings = tiles.flatMap((tile, index) => placed(tile.wings, 'tiles', index, 'wings'));
  for (const [id, path] of wings) validateName(id, withRole(tiles, 'wing'), 'wingTile', path, refuse);
  validateDistinct(wings, refuse);
}

/** The type of object that a goal is about. Any other would be counted as one of them. */
const OBJECTS: Partial<Record<Goal['kind'], Card['type']>> = { destroy: 'fixture', fetch: 'burden', rescue: 'burden' };

function validateAdventure(content: DungeonContent, { goal, sites, pursuer }: Adventure, path: Path, refuse: Refuse): void {
  const all = placed(sites, ...path, 'sites');
  const tiles = all.map(([{ tile }, at]): Placed<string> => [tile, [...at, 'tile']]);
  const villains = all.map(([{ villain }, at]): Placed<string | undefined> => [villain, [...at, 'villain']]);
  villains.push([pursuer?.villain, [...path, 'pursuer', 'villain']]);
  const objects = all.flatMap(([site, at]) => placed(site.objects, ...at, 'objects'));
  const wanted = OBJECTS[goal.kind];
  const values = { goal: goal.kind, type: wanted ?? '' };
  const suitable = idsOf(content.objects.filter(({ type }) => type === (wanted ?? type)));

  for (const [id, at] of tiles) validateName(id, withRole(content.tiles, 'goal', 'entrance'), 'siteTile', at, refuse);
  for (const [id, at] of villains) validateName(id, idsOf(content.villains), 'villain', at, refuse);
  for (const [id, at] of objects) validateName(id, suitable, wanted ? 'objectOfType' : 'object', at, refuse, values);
  for (const names of [tiles, villains, objects]) validateDistinct(names, refuse);

  const lacks = (check: Check) => refuse([...path, 'sites'], check, values);
  if (goal.kind !== 'hunt' && sites.length === 0) lacks('noSite');
  else if ((goal.kind === 'slay' || goal.kind === 'clear') && !sites.at(-1)?.villain) lacks('noVillain');
  else if (wanted && objects.length === 0) lacks('noObject');
  const exits = [...withRole(content.tiles, 'start'), ...sites.map(({ tile }) => tile)];
  if ('exit' in goal) validateName(goal.exit, exits, 'exit', [...path, 'goal', 'exit'], refuse);
}

export function validateContent(content: DungeonContent, refuse: Refuse): void {
  const cards = CARDS.flatMap((part) => placed<Card>(content[part], part));
  const [adventures, campaigns] = [placed(content.adventures, 'adventures'), placed(content.campaigns, 'campaigns')];
  validateIds([...cards, ...placed(content.tiles, 'tiles'), ...adventures, ...campaigns], refuse);
  validateCards(content, cards, refuse);
  validateTiles(content.tiles, refuse);
  for (const [{ id }, path] of [...adventures, ...campaigns]) {
    if (id === DELVE) refuse([...path, 'id'], 'idOfDelve', { id });
  }
  for (const [adventure, path] of adventures) validateAdventure(content, adventure, path, refuse);
  for (const [campaign, path] of campaigns) {
    const party = content.adventures.find(({ id }) => id === campaign.adventures[0])?.mostHeroes ?? 1;
    const roomy = idsOf(content.adventures.filter(({ mostHeroes }) => mostHeroes >= party));
    for (const [id, at] of placed(campaign.adventures, ...path, 'adventures')) validateName(id, roomy, 'adventure', at, refuse);
  }
}
