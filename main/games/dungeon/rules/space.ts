import { at, best } from '#main/engine/list.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { bitOf, edgeMask, SIDES, type Side, type Square, squaresIn, tileOf } from '#shared/games/dungeon/squares.ts';
import { Flood } from './flood.ts';
import type { Layout } from './layout.ts';
import { layoutOf, type Position } from './play.ts';
import type { Foe, Hero } from './state.ts';

/** A hero that has not escaped. */
export type Present = Hero & { square: Square };
export const isPresent = (hero: Hero): hero is Present => hero.square !== null;
/** D22. Only these are attacked, hurt, or use anything. */
export const isStanding = (hero: Hero): hero is Present => hero.square !== null && hero.hp > 0;

/** The squares that a figure would cover. One that lies off the board is -1. */
export function baseAt(layout: Layout, large: boolean, square: Square): Square[] {
  return large ? [square, layout.offset(square, 1, 0), layout.offset(square, 0, 1), layout.offset(square, 1, 1)] : [square];
}

export const baseOf = (position: Position, { large, square }: Foe): Square[] =>
  large ? baseAt(layoutOf(position), true, square) : [square];

/** D5. A large figure is on every tile under its base. */
export function tilesTo(position: Position, foe: Foe, tile: number): number {
  return layoutOf(position).distance(tile, nearestUnder(position, foe, tile));
}

/** Of the tiles that a foe is on, the nearest to another. */
export const nearestUnder = (position: Position, foe: Foe, tile: number): number =>
  foe.large ? best(baseOf(position, foe).map(tileOf), (each) => -layoutOf(position).distance(tile, each)) : tileOf(foe.square);

const areAdjacent = (layout: Layout, one: Square, other: Square): boolean => {
  for (const each of layout.neighbours(one)) if (each === other) return true;
  return false;
};

/** D23. Whether a hero on one square can reach a thing on another. */
export const isAtHand = (layout: Layout, from: Square, square: Square): boolean =>
  from === square || areAdjacent(layout, from, square);

export const touches = (layout: Layout, base: readonly Square[], square: Square): boolean =>
  base.some((under) => areAdjacent(layout, square, under));

export const isBeside = (position: Position, foe: Foe, square: Square): boolean =>
  foe.large ? touches(layoutOf(position), baseOf(position, foe), square) : areAdjacent(layoutOf(position), square, foe.square);

export function heroesWithin(position: Position, tile: number, tiles: number): Present[] {
  const layout = layoutOf(position);
  const near: Present[] = [];
  for (const hero of position.state.heroes)
    if (isPresent(hero) && layout.distance(tile, tileOf(hero.square)) <= tiles) near.push(hero);
  return near;
}

/** The squares under every figure but one. */
export function occupied(position: Position, but?: Foe | Hero): Square[] {
  const squares: Square[] = [];
  for (const foe of position.state.foes) {
    if (foe === but) continue;
    if (foe.large) squares.push(...baseOf(position, foe));
    else squares.push(foe.square);
  }
  for (const hero of position.state.heroes) if (hero !== but && hero.square !== null) squares.push(hero.square);
  return squares;
}

export function fits(layout: Layout, large: boolean, square: Square, taken: readonly Square[]): boolean {
  if (!large) return layout.isFloor(square) && !taken.includes(square);
  for (const under of baseAt(layout, true, square)) if (!fits(layout, false, under, taken)) return false;
  return true;
}

/** The middle of a tile first, and its corners last. */
const PLACES = [5, 6, 9, 10, 1, 2, 4, 7, 8, 11, 13, 14, 0, 3, 12, 15];

export function spawnSquare({ world, state }: Position, tile: number): Square {
  const { id, turn } = at(state.tiles, tile);
  return tile * 16 + 31 - Math.clz32(at(world.tile(id).turned, turn).spawn);
}

/** D14. Where a figure may land on a tile: the spawn square or, if that is taken, any free one. */
export function landings(position: Position, card: CardId, tile: number, mover?: Foe | Hero): Square[] {
  const taken = occupied(position, mover);
  const spawn = spawnSquare(position, tile);
  const layout = layoutOf(position);
  const { large } = position.world.traits(card);
  if (fits(layout, large, spawn, taken)) return [spawn];
  return PLACES.map((place) => tile * 16 + place).filter((square) => fits(layout, large, square, taken));
}

/** A landing on the tile or, when it is full, on the nearest that has room. */
export function roomNear(position: Position, card: CardId, tile: number, mover?: Foe | Hero): Square | undefined {
  const here = landings(position, card, tile, mover)[0];
  if (here !== undefined) return here;
  for (const other of layoutOf(position).outFrom(tile)) {
    const [there] = landings(position, card, other, mover);
    if (there !== undefined) return there;
  }
  return undefined;
}

/** The latest walk: a prompt, the bot that answers it and the move itself all ask for the same one. */
const latest = { flood: new Flood(), from: -1, foes: [] as number[] };

/** D7. Walls and monsters block, but a hero may pass through another. The flood holds until another walk is asked for. */
export function walks(position: Position, hero: Present): Flood {
  const layout = layoutOf(position);
  const { flood } = latest;
  const { foes } = position.state;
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
    if (foe.large) for (const square of baseOf(position, foe)) flood.bar(square);
    else flood.bar(foe.square);
  }
  flood.begin(hero.square);
  return flood;
}

/** D7. Where a move may end: on no hero. `more` follows them in the list. */
export function walkEnds<Item>(
  position: Position,
  hero: Present,
  speed: number,
  make: (square: Square) => Item,
  more: readonly Item[] = [],
): Item[] {
  return walks(position, hero).within(speed, position.state.heroes, make, more);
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
export function doorstep(position: Position, tile: number): Square[] {
  const layout = layoutOf(position);
  return [...new Set(squaresIn(tile, at(position.state.tiles, tile).doorway).flatMap((square) => layout.neighbours(square)))];
}

export function doorsBeside(position: Position, square: Square): number[] {
  const doors: number[] = [];
  let tile = -1;
  for (const { door, doorway } of position.state.tiles) {
    tile++;
    if (door === 'none') continue;
    const layout = layoutOf(position);
    for (let rest = doorway; rest; rest &= rest - 1) {
      if (!areAdjacent(layout, tile * 16 + 31 - Math.clz32(rest & -rest), square)) continue;
      doors.push(tile);
      break;
    }
  }
  return doors;
}
