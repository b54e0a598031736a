import { bitOf, edgeMask, SIDES, type Side, type Square, squaresIn, tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId } from '../../../shared/games/dungeon/words';
import { at } from '../../engine/list';
import { FAR, type Layout } from './layout';
import { layoutOf, type Reading } from './play';
import type { Foe, Hero } from './state';

/** A hero that has not escaped. */
export type Present = Hero & { square: Square };
export const isPresent = (hero: Hero): hero is Present => hero.square !== null;
/** D22. Only these are attacked, hurt, or use anything. */
export const isStanding = (hero: Hero): hero is Present => hero.square !== null && hero.hp > 0;

/** The squares that a figure would cover. One that lies off the board is -1. */
export function baseAt(reading: Reading, card: CardId, square: Square): Square[] {
  if (!reading.world.traits(card).large) return [square];
  const layout = layoutOf(reading);
  return [square, layout.offset(square, 1, 0), layout.offset(square, 0, 1), layout.offset(square, 1, 1)];
}

export const baseOf = (reading: Reading, foe: Foe): Square[] => baseAt(reading, foe.card, foe.square);

/** D5. A large figure is on every tile under its base. */
export function tilesFrom(layout: Layout, base: readonly Square[], tile: number): number {
  let least = FAR;
  for (const square of base) least = Math.min(least, layout.distance(tile, tileOf(square)));
  return least;
}

export const tilesTo = (reading: Reading, foe: Foe, tile: number): number =>
  tilesFrom(layoutOf(reading), baseOf(reading, foe), tile);

export function touches(layout: Layout, base: readonly Square[], square: Square): boolean {
  const around = layout.neighbours(square);
  for (const under of base) if (around.includes(under)) return true;
  return false;
}

export function heroesWithin(reading: Reading, tile: number, tiles: number): Present[] {
  const layout = layoutOf(reading);
  return reading.state.heroes.filter(isPresent).filter(({ square }) => layout.distance(tile, tileOf(square)) <= tiles);
}

/** The squares under every figure but one. */
export function occupied(reading: Reading, but?: Foe | Hero): Square[] {
  const squares: Square[] = [];
  for (const hero of reading.state.heroes) if (hero !== but && hero.square !== null) squares.push(hero.square);
  for (const foe of reading.state.foes) if (foe !== but) squares.push(...baseOf(reading, foe));
  return squares;
}

export function fits(reading: Reading, card: CardId, square: Square, taken: readonly Square[]): boolean {
  const layout = layoutOf(reading);
  return baseAt(reading, card, square).every((under) => layout.isFloor(under) && !taken.includes(under));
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
  if (fits(reading, card, spawn, taken)) return [spawn];
  return PLACES.map((place) => tile * 16 + place).filter((square) => fits(reading, card, square, taken));
}

/** A landing on the tile or, when it is full, on the nearest that has room. */
export function roomNear(reading: Reading, card: CardId, tile: number, mover?: Foe | Hero): Square | undefined {
  const [here] = landings(reading, card, tile, mover);
  if (here !== undefined) return here;
  for (const other of layoutOf(reading).outFrom(tile)) {
    const [there] = landings(reading, card, other, mover);
    if (there !== undefined) return there;
  }
  return undefined;
}

/** Steps from the nearest of some squares. `steps` is empty where none leads, and `order` lists the rest, the nearest first. */
export interface Flood {
  order: Square[];
  steps: (number | undefined)[];
}

export function flood(layout: Layout, from: readonly Square[], most: number, barred: readonly Square[] = []): Flood {
  const steps: (number | undefined)[] = new Array(layout.count * 16);
  for (const square of barred) steps[square] = FAR;
  for (const square of from) steps[square] = 0;
  const order = [...from];
  for (const square of order) {
    const far = (steps[square] ?? 0) + 1;
    if (far > most) break;
    for (const to of layout.neighbours(square)) {
      if (steps[to] !== undefined) continue;
      steps[to] = far;
      order.push(to);
    }
  }
  return { order, steps };
}

/** The way to a square, from where the flood began. Where none leads there, it is a leap. */
export function pathTo(layout: Layout, { order, steps }: Flood, to: Square): Square[] {
  const path = [to];
  for (let square = to, far = steps[to] ?? FAR; far > 0; far--) {
    const back = layout.neighbours(square).find((each) => steps[each] === far - 1);
    if (back === undefined) return [at(order, 0), to];
    path.unshift(back);
    square = back;
  }
  return path;
}

/** D7. Walls and monsters block; a hero may pass through another, but not stop on it. */
export function walks(reading: Reading, hero: Present, speed: number): Flood & { ends: Square[] } {
  const { foes, heroes } = reading.state;
  const barred: Square[] = [];
  for (const foe of foes) barred.push(...baseOf(reading, foe));
  const { order, steps } = flood(layoutOf(reading), [hero.square], speed, barred);
  const taken = heroes.map(({ square }) => square);
  return { order, steps, ends: order.filter((square) => !taken.includes(square)) };
}

/** D8. The unexplored edges that a square lies on. */
export const edgesAt = (layout: Layout, square: Square): Side[] =>
  SIDES.filter((side) => bitOf(square) & edgeMask(side) && layout.isUnexplored(tileOf(square), side));

export const unexploredSide = (layout: Layout, tile: number): Side | undefined =>
  SIDES.find((side) => layout.isUnexplored(tile, side));

/** D30. The squares from which a tile's closed door can be reached, on either side of it. */
export function doorstep(reading: Reading, tile: number): Square[] {
  const layout = layoutOf(reading);
  return [...new Set(squaresIn(tile, at(reading.state.tiles, tile).doorway).flatMap((square) => layout.neighbours(square)))];
}

export function doorsBeside(reading: Reading, square: Square): number[] {
  const doors: number[] = [];
  const { tiles } = reading.state;
  const here = at(tiles, tileOf(square));
  for (let tile = 0; tile < tiles.length; tile++) {
    const { door, x, y } = at(tiles, tile);
    const close = Math.abs(x - here.x) + Math.abs(y - here.y) <= 1;
    if (door !== 'none' && close && doorstep(reading, tile).includes(square)) doors.push(tile);
  }
  return doors;
}
