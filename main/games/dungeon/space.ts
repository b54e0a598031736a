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
export function baseAt(layout: Layout, large: boolean, square: Square): Square[] {
  return large ? [square, layout.offset(square, 1, 0), layout.offset(square, 0, 1), layout.offset(square, 1, 1)] : [square];
}

export const baseOf = (reading: Reading, { large, square }: Foe): Square[] =>
  large ? baseAt(layoutOf(reading), true, square) : [square];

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
  const near: Present[] = [];
  for (const hero of reading.state.heroes)
    if (isPresent(hero) && layout.distance(tile, tileOf(hero.square)) <= tiles) near.push(hero);
  return near;
}

/** The squares under every figure but one. */
export function occupied(reading: Reading, but?: Foe | Hero): Square[] {
  const squares = underFoes(reading, but);
  for (const hero of reading.state.heroes) if (hero !== but && hero.square !== null) squares.push(hero.square);
  return squares;
}

function underFoes(reading: Reading, but?: Foe | Hero): Square[] {
  const squares: Square[] = [];
  for (const foe of reading.state.foes) {
    if (foe === but) continue;
    if (foe.large) squares.push(...baseOf(reading, foe));
    else squares.push(foe.square);
  }
  return squares;
}

export function fits(layout: Layout, large: boolean, square: Square, taken: readonly Square[]): boolean {
  if (large) return baseAt(layout, true, square).every((under) => fits(layout, false, under, taken));
  return layout.isFloor(square) && !taken.includes(square);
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
  const [here] = landings(reading, card, tile, mover);
  if (here !== undefined) return here;
  for (const other of layoutOf(reading).outFrom(tile)) {
    const [there] = landings(reading, card, other, mover);
    if (there !== undefined) return there;
  }
  return undefined;
}

/** Steps from the nearest of some squares. `steps` is `FAR` or more where none leads, and `order` lists the rest, the nearest first. */
export interface Flood {
  order: Square[];
  steps: number[];
}

/** It stops early once it has come to `goal`. */
export function flood(layout: Layout, from: readonly Square[], most: number, barred: readonly Square[] = [], goal = -1): Flood {
  const steps = layout.unreached.slice();
  for (const square of barred) steps[square] = FAR + 1;
  for (const square of from) steps[square] = 0;
  const order = from.slice();
  for (const square of order) {
    const far = (steps[square] ?? 0) + 1;
    if (far > most) break;
    for (const to of layout.neighbours(square)) {
      if (steps[to] !== FAR) continue;
      steps[to] = far;
      order.push(to);
      if (to === goal) return { order, steps };
    }
  }
  return { order, steps };
}

/** The way to a square that a flood has reached, from where it began. */
export function pathTo(layout: Layout, { steps }: Flood, to: Square): Square[] {
  const path = [to];
  for (let square = to, far = steps[to] ?? 0; far > 0; far--) {
    square = layout.neighbours(square).find((each) => steps[each] === far - 1) ?? square;
    path.push(square);
  }
  return path.reverse();
}

/** D7. Walls and monsters block, but a hero may pass through another. */
export const walks = (reading: Reading, hero: Present, speed: number, goal?: Square): Flood =>
  flood(layoutOf(reading), [hero.square], speed, underFoes(reading), goal);

/** D7. Where a move may end: on no hero. */
export function walkEnds(reading: Reading, hero: Present, speed: number): Square[] {
  const { order, steps } = walks(reading, hero, speed);
  for (const { square } of reading.state.heroes) if (square !== null) steps[square] = FAR;
  const ends: Square[] = [];
  for (const square of order) if (steps[square] !== FAR) ends.push(square);
  return ends;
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
  let tile = -1;
  for (const { door, doorway } of reading.state.tiles) {
    tile++;
    if (door === 'none') continue;
    if (squaresIn(tile, doorway).some((each) => layoutOf(reading).neighbours(each).includes(square))) doors.push(tile);
  }
  return doors;
}
