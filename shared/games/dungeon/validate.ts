import { filterOf, splitWord } from '#shared/cards/terms.ts';
import { stringsIn, validateCondition, validateNamed } from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateDistinct, validateIds, validateName } from '#shared/validate.ts';
import type { Adventure, Site, Tile } from './adventures.ts';
import type { Card } from './cards.ts';
import { DECORS, DELVE } from './constants.ts';
import type { DungeonContent } from './content.ts';
import { cardsAt, placedBy, tasksOf } from './goal.ts';
import { gateMask, maskOf, SIDES, type Side } from './squares.ts';
import { validateStories } from './validate-campaigns.ts';
import { validateAbilities, validateCards } from './validate-cards.ts';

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

/** D38, D39, D41. */
function validateRegions(content: DungeonContent, refuse: Refuse): void {
  const { regions = [], monsters, objects } = content;
  for (const [{ abilities }, path] of placed(regions, 'regions'))
    validateAbilities(content, abilities, [...path, 'abilities'], undefined, refuse);
  for (const part of ['monsters', 'villains', 'objects', 'encounters', 'tiles', 'adventures'] as const)
    for (const [{ region }, path] of placed<{ id: string; region?: string }>(content[part], part))
      validateName(region, idsOf(regions), 'region', [...path, 'region'], refuse);
  for (const [word, path] of stringsIn({ ...content, figures: null }))
    if (word.startsWith('ground:')) validateName(splitWord(word)[1], [...DECORS, 'flooded', 'dry'], 'ground', path, refuse);
  const ordinary = idsOf(monsters.filter(({ tougher }) => !tougher));
  for (const [{ tougher }, path] of placed(monsters, 'monsters'))
    validateName(tougher?.than, ordinary, 'ordinaryMonster', [...path, 'tougher', 'than'], refuse);
  const furnishings = idsOf(objects.filter(({ type }) => type === 'furnishing'));
  for (const [{ furnishing }, path] of placed(content.tiles, 'tiles'))
    validateName(furnishing, furnishings, 'furnishing', [...path, 'furnishing'], refuse);
}

function validateSites(content: DungeonContent, { sites, exit }: Adventure, path: Path, refuse: Refuse): void {
  const all = placed(sites, ...path, 'sites');
  const tiles = all.map(([{ tile }, at]): Placed<string> => [tile, [...at, 'tile']]);
  const villains = all.map(([{ villain }, at]): Placed<string | undefined> => [villain, [...at, 'villain']]);
  const objects = all.flatMap(([site, at]) => placed(site.objects, ...at, 'objects'));
  for (const [id, at] of tiles) validateName(id, withRole(content.tiles, 'goal', 'entrance'), 'siteTile', at, refuse);
  for (const [id, at] of villains) validateName(id, idsOf(content.villains), 'villain', at, refuse);
  for (const [id, at] of objects) validateName(id, idsOf(content.objects), 'object', at, refuse);
  // D41. Only a furnishing can be on the board more than once.
  const single = objects.filter(([id]) => !content.objects.some((each) => each.id === id && each.type === 'furnishing'));
  for (const names of [tiles, villains, single]) validateDistinct(names, refuse);
  validateName(exit, placesIn(content, sites), 'exit', [...path, 'exit'], refuse);
}

/** The tiles that are sure to be laid. */
const placesIn = ({ tiles }: DungeonContent, sites: Site[]) => [...withRole(tiles, 'start'), ...sites.map(({ tile }) => tile)];

/** Refuses a goal that asks for something which the adventure does not have. */
function validateGoal(content: DungeonContent, adventure: Adventure, path: Path, refuse: Refuse): void {
  const { sites, exit } = adventure;
  const present = [...cardsAt(sites), ...placedBy(adventure), ...idsOf(content.monsters)];
  const burdens = content.objects.filter(({ id, type }) => type === 'burden' && present.includes(id));
  for (const task of tasksOf(adventure)) {
    if ('tile' in task) validateName(task.tile, placesIn(content, sites), 'exit', path, refuse);
    if (task.do === 'defeat') for (const id of filterOf(task.of).named ?? []) validateName(id, present, 'goalFoe', path, refuse);
    if ((task.do === 'leave' || task.do === 'fetch') && !exit) refuse(path, 'noExit');
    if (task.do === 'fetch' && burdens.length === 0) refuse(path, 'noBurden');
  }
}

function validateAdventure(content: DungeonContent, adventure: Adventure, path: Path, refuse: Refuse): void {
  validateSites(content, adventure, path, refuse);
  validateCondition(adventure.win, [...path, 'win'], refuse);
  validateGoal(content, adventure, [...path, 'win'], refuse);
  if (adventure.sideGoal) validateCondition(adventure.sideGoal, [...path, 'sideGoal'], refuse);
  for (const [loss, at] of placed(adventure.lose, ...path, 'lose')) {
    validateCondition(loss.if, [...at, 'if'], refuse);
    if (loss.ending === 'won') refuse([...at, 'ending'], 'idReserved', { id: loss.ending });
  }
  for (const part of ['abilities', 'events'] as const)
    validateAbilities(content, adventure[part], [...path, part], undefined, refuse);
}

/** A pack of format 1 knew of no twists, and may have removed a card that one names. */
function validateTwists(content: DungeonContent, pieces: string[], refuse: Refuse): void {
  const { twists } = content;
  const refuseTwist: Refuse = (path, check, values) =>
    refuse(path, check === 'namedCard' || check === 'placedFoe' ? 'campaignNeeds' : check, values);
  validateNamed({ twists }, pieces, refuseTwist);
  for (const [{ abilities }, path] of placed(twists, 'twists'))
    validateAbilities(content, abilities, [...path, 'abilities'], undefined, refuseTwist);
}

export function validateContent(content: DungeonContent, refuse: Refuse): void {
  const cards = CARDS.flatMap((part) => placed<Card>(content[part], part));
  const [adventures, campaigns] = [placed(content.adventures, 'adventures'), placed(content.campaigns, 'campaigns')];
  validateIds([...cards, ...placed(content.tiles, 'tiles'), ...adventures, ...campaigns], refuse);
  validateCards(content, cards, refuse);
  validateTiles(content.tiles, refuse);
  validateRegions(content, refuse);
  for (const [{ id }, path] of [...adventures, ...campaigns]) {
    if (id === DELVE) refuse([...path, 'id'], 'idOfDelve', { id });
  }
  for (const [adventure, path] of adventures) validateAdventure(content, adventure, path, refuse);
  validateStories(content, refuse);
  const pieces = idsOf([...content.heroes, ...content.monsters, ...content.villains, ...content.objects]);
  validateNamed({ ...content, twists: [] }, pieces, refuse);
  validateTwists(content, pieces, refuse);
}
