import { bitOf, edgeMask, SIDES, type Side, type Square, squaresIn, tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId } from '../../../shared/games/dungeon/words';
import { at, best } from '../../engine/list';
import { Flood } from './flood';
import type { Layout } from './layout';
import { layoutOf, type Reading } from './play';
import type { Foe, Hero } from './state';

/** A hero that has not escaped. */
export type Present = Hero & { square: Square };
export const isPresent = (hero: Hero): hero is Present => hero.square !== null;
/** D22. Only these are attacked, hurt, or use anything. */
export const isStanding = (hero: Hero): hero is Present => hero.square !== null && hero.hp > 0;

/** The squares that a figure would cover. One that lies off the board is -1. */
export function baseAt(layout: Layout, large: boolean, square: Square): Square[] {
  return large ? [square, layout.offset(square, 1, 0), layout.offset(square, 0, 1), layout.offset(square, 1, 1)] : [square];
}

export const baseOf = (reading: Reading, { large, square }: Foe): Square[] =>
  large ? baseAt(layoutOf(reading), true, square) : [square];

/** D5. A large figure is on every tile under its base. */
export function tilesTo(reading: Reading, foe: Foe, tile: number): number {
  return layoutOf(reading).distance(tile, nearestUnder(reading, foe, tile));
}

/** Of the tiles that a foe is on, the nearest to another. */
export const nearestUnder = (reading: Reading, foe: Foe, tile: number): number =>
  foe.large ? best(baseOf(reading, foe).map(tileOf), (each) => -layoutOf(reading).distance(tile, each)) : tileOf(foe.square);

const areAdjacent = (layout: Layout, one: Square, other: Square): boolean => {
  for (const each of layout.neighbours(one)) if (each === other) return true;
  return false;
};

export const touches = (layout: Layout, base: readonly Square[], square: Square): boolean =>
  base.some((under) => areAdjacent(layout, square, under));

export const isBeside = (reading: Reading, foe: Foe, square: Square): boolean =>
  foe.large ? touches(layoutOf(reading), baseOf(reading, foe), square) : areAdjacent(layoutOf(reading), square, foe.square);

export function heroesWithin(reading: Reading, tile: number, tiles: number): Present[] {
  const layout = layoutOf(reading);
  const near: Present[] = [];
  for (const hero of reading.state.heroes)
    if (isPresent(hero) && layout.distance(tile, tileOf(hero.square)) <= tiles) near.push(hero);
  return near;
}

/** The squares under every figure but one. */
export function occupied(reading: Reading, but?: Foe | Hero): Square[] {
  const squares: Square[] = [];
  for (const foe of reading.state.foes) {
    if (foe === but) continue;
    if (foe.large) squares.push(...baseOf(reading, foe));
    else squares.push(foe.square);
  }
  for (const hero of reading.state.heroes) if (hero !== but && hero.square !== null) squares.push(hero.square);
  return squares;
}

export function fits(layout: Layout, large: boolean, square: Square, taken: readonly Square[]): boolean {
  if (!large) return layout.isFloor(square) && !taken.includes(square);
  for (const under of baseAt(layout, true, square)) if (!fits(layout, false, under, taken)) return false;
  return true;
}

/** The middle of a tile first, and its corners last. */
const PLACES = [5, 6, 9, 10, 1, 2, 4, 7, 8, 11, 13, 14, 0, 3, 12, 15];

export function spawnSquare({ world, state }: Reading, tile: number): Square {
  const { id, turn } = at(state.tiles, tile);
  return tile * 16 + 31 - Math.clz32(at(world.tile(id).turned, turn).spawn);
}

/** D14. Where a figure may land on a tile: the spawn square or, if that is taken, any free one. */
export function landings(reading: Reading, card: CardId, tile: number, mover?: Foe | Hero): Square[] {
  const taken = occupied(reading, mover);
  const spawn = spawnSquare(reading, tile);
  const layout = layoutOf(reading);
  const { large } = reading.world.traits(card);
  if (fits(layout, large, spawn, taken)) return [spawn];
  return PLACES.map((place) => tile * 16 + place).filter((square) => fits(layout, large, square, taken));
}

/** A landing on the tile or, when it is full, on the nearest that has room. */
export function roomNear(reading: Reading, card: CardId, tile: number, mover?: Foe | Hero): Square | undefined {
  const here = landings(reading, card, tile, mover)[0];
  if (here !== undefined) return here;
  for (const other of layoutOf(reading).outFrom(tile)) {
    const [there] = landings(reading, card, other, mover);
    if (there !== undefined) return there;
  }
  return undefined;
}

/** The latest walk: a prompt, the bot that answers it and the move itself all ask for the same one. */
const latest = { flood: new Flood(), from: -1, foes: [] as number[] };

/** D7. Walls and monsters block, but a hero may pass through another. The flood holds until another walk is asked for. */
export function walks(reading: Reading, hero: Present): Flood {
  const layout = layoutOf(reading);
  const { flood } = latest;
  const { foes } = reading.state;
  let known = flood.layout === layout && latest.from === hero.square && latest.foes.length === foes.length;
  for (let index = 0; index < foes.length; index++) {
    const { square, large } = at(foes, index);
    const place = large ? ~square : square;
    known &&= latest.foes[index] === place;
    latest.foes[index] = place;
  }
  if (known) return flood;
  if (latest.foes.length > foes.length) latest.foes = latest.foes.slice(0, foes.length);
  latest.from = hero.square;
  flood.reset(layout);
  for (const foe of foes) {
    if (foe.large) for (const square of baseOf(reading, foe)) flood.bar(square);
    else flood.bar(foe.square);
  }
  flood.begin(hero.square);
  return flood;
}

/** D7. Where a move may end: on no hero. `more` follows them in the list. */
export function walkEnds<Item>(
  reading: Reading,
  hero: Present,
  speed: number,
  make: (square: Square) => Item,
  more: readonly Item[] = [],
): Item[] {
  return walks(reading, hero).within(speed, reading.state.heroes, make, more);
}

export const isOnBrink = (layout: Layout, square: Square): boolean => (layout.brink(tileOf(square)) & bitOf(square)) !== 0;

/** D8. The unexplored edges that a square lies on. */
export const edgesAt = (layout: Layout, square: Square): Side[] =>
  isOnBrink(layout, square)
    ? SIDES.filter((side) => bitOf(square) & edgeMask(side) && layout.isUnexplored(tileOf(square), side))
    : [];

export const unexploredSide = (layout: Layout, tile: number): Side | undefined =>
  SIDES.find((side) => layout.isUnexplored(tile, side));

/** D30. The squares from which a tile's closed door can be reached, on either side of it. */
export function doorstep(reading: Reading, tile: number): Square[] {
  const layout = layoutOf(reading);
  return [...new Set(squaresIn(tile, at(reading.state.tiles, tile).doorway).flatMap((square) => layout.neighbours(square)))];
}

export function doorsBeside(reading: Reading, square: Square): number[] {
  const doors: number[] = [];
  let tile = -1;
  for (const { door, doorway } of reading.state.tiles) {
    tile++;
    if (door === 'none') continue;
    const layout = layoutOf(reading);
    for (let rest = doorway; rest; rest &= rest - 1) {
      if (!areAdjacent(layout, tile * 16 + 31 - Math.clz32(rest & -rest), square)) continue;
      doors.push(tile);
      break;
    }
  }
  return doors;
}
