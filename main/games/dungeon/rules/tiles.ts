import { at, must } from '#main/engine/list.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import { eastward, gateMask, type Laid, SIDES, type Side, southward, tileOf } from '#shared/games/dungeon/squares.ts';
import { bring, placeFoe, spawnMonster } from './arrivals.ts';
import { furnish, furnishHiddenRoom, hidesRoom } from './furnishings.ts';
import { allFound, seeksTiles } from './goal.ts';
import { announce } from './pieces.ts';
import { activeHero, adventureOf, heroAt, layoutOf, type Play, type Position, relay } from './play.ts';
import { unexploredSide } from './space.ts';
import type { World } from './world.ts';

export function laid(world: World, id: string, x: number, y: number, turn: Side): Laid {
  const { turned, flooded } = world.tile(id);
  const { walls, doorway } = at(turned, turn);
  return { id, x, y, turn, walls, doorway, door: 'none', ...(flooded && { flooded }) };
}

/** Joins a tile by its triangle to an unexplored edge, and returns its number. */
function join(play: Play, id: string, from: number, side: Side): number {
  const { tiles, doors } = play.state;
  const { x, y } = at(tiles, from);
  const tile = laid(play.world, id, x + eastward(side), y + southward(side), side);
  // D30. There are only so many door tokens.
  if (tile.doorway && tiles.filter(({ door }) => door === 'closed').length < doors.cards.length + doors.discards.length)
    tile.door = 'closed';
  tiles.push(tile);
  relay(play);
  play.referee.report({ type: 'tile', tile: tiles.length - 1 });
  const { furnishing } = play.world.tile(id);
  if (furnishing) furnish(play, furnishing, tiles.length - 1);
  return tiles.length - 1;
}

export const canDraw = (position: Position): boolean => position.state.stack.length > 0 || !allFound(position);

/** D3. */
function drawTile(play: Play): { id: string; site?: Site } {
  const { state } = play;
  play.referee.reveal();
  state.drawn++;
  const site = adventureOf(play).sites[state.found];
  if (site && (state.drawn >= at(state.depths, state.found) || state.stack.length === 0)) return { id: site.tile, site };
  return { id: must(state.stack.pop(), 'tile to draw') };
}

export function nearestUnexplored(position: Position, from: number, among?: number[]): { tile: number; side: Side } | undefined {
  const layout = layoutOf(position);
  const own = among ? undefined : unexploredSide(layout, from);
  if (own !== undefined) return { tile: from, side: own };
  for (const tile of among ?? layout.outFrom(from)) {
    const side = unexploredSide(layout, tile);
    if (side !== undefined) return { tile, side };
  }
  return undefined;
}

/** Opens the outer wall nearest to a tile. */
function breach(play: Play, from: number): { tile: number; side: Side } {
  const layout = layoutOf(play);
  for (const tile of layout.outFrom(from)) {
    const walled = at(play.state.tiles, tile);
    const side = SIDES.find((each) => layout.beyond(tile, each) < 0 && walled.walls & gateMask(each));
    if (side === undefined) continue;
    walled.walls &= ~gateMask(side);
    relay(play);
    play.referee.report({ type: 'passage', tile });
    return { tile, side };
  }
  throw new Error('there is no outer wall');
}

/** D33. A hunt has no goal tile, but needs new tiles for as long as there are any. */
function keepOpen(play: Play): void {
  if (!canDraw(play) || !seeksTiles(play)) return;
  const layout = layoutOf(play);
  for (let tile = layout.count - 1; tile >= 0; tile--) {
    const { walls } = at(play.state.tiles, tile);
    for (const side of SIDES) if (!(walls & gateMask(side)) && layout.beyond(tile, side) < 0) return;
  }
  breach(play, tileOf(activeHero(play).square ?? 0));
}

/** D32. Each wing joins an open edge: the chamber's own if one is free. It returns the chamber's tiles. */
function layChamber(play: Play, entrance: number, wings: readonly string[]): number[] {
  const chamber = [entrance];
  for (const wing of wings) {
    const { tile, side } =
      nearestUnexplored(play, entrance, chamber) ?? nearestUnexplored(play, entrance) ?? breach(play, entrance);
    chamber.push(join(play, wing, tile, side));
  }
  return chamber;
}

function discover(play: Play, { tile: id, villain, objects = [] }: Site, tile: number): void {
  const { world, state, referee } = play;
  const { wings } = world.tile(id);
  const chamber = layChamber(play, tile, wings ?? []);
  const place = (index: number) => at(chamber, index % chamber.length);
  if (villain) placeFoe(play, villain, tile);
  if (!wings) spawnMonster(play, tile);
  else
    for (const { seat } of state.heroes)
      spawnMonster(play, place(seat + 1), heroAt(play, (state.turn.seat + seat) % state.heroes.length));
  for (const [index, card] of objects.entries()) bring(play, card, place(index + 1));
  state.found++;
  referee.report({ type: 'site', tile });
}

/** D8-D10. Draws a tile for an unexplored edge, with all that it brings. It says whether the tile that counts is black. */
export function explore(play: Play, from: number, side: Side): boolean {
  let drawn = drawTile(play);
  let tile = join(play, drawn.id, from, side);
  while (play.world.tile(drawn.id).role === 'hallway' && canDraw(play) && layoutOf(play).isUnexplored(tile, side)) {
    drawn = drawTile(play);
    tile = join(play, drawn.id, tile, side);
  }
  if (hidesRoom(play, from, side)) furnishHiddenRoom(play, tile);
  if (drawn.site) discover(play, drawn.site, tile);
  else spawnMonster(play, tile);
  keepOpen(play);
  if (drawn.site) announce(play, 'found', activeHero(play));
  return play.world.tile(drawn.id).black;
}
