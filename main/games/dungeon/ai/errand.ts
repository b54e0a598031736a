import { at, range } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import { bitOf, type Square, squaresIn, tileOf } from '#shared/games/dungeon/squares.ts';
import { Flood } from '../rules/flood.ts';
import { exitTile, latestSite, openTask, seeksTiles, tileNamed } from '../rules/goal.ts';
import type { Layout } from '../rules/layout.ts';
import { layoutOf, type Position, questOf } from '../rules/play.ts';
import { baseOf, doorstep, heroesWithin, isOnBrink, isStanding, type Present } from '../rules/space.ts';
import type { Foe } from '../rules/state.ts';
import { canDraw } from '../rules/tiles.ts';
import { attacksOn, cautionOf } from './caution.ts';
import { groundOf } from './ground.ts';
import { hasTask, isQuarry, tilesToCome } from './quarry.ts';
import { hiddenWorth, hidesEdge, operationWorth } from './stops.ts';
import { isPrize, isWarded, shieldedBy } from './villains.ts';
import { effectsWorth, servesGoal } from './worth.ts';

/** Where a hero should be heading. `pull` is the worth of each square gained, and `prize` that of arriving. */
interface Errand {
  way: 'toObject' | 'toFurnishing' | 'toQuarry' | 'toFrontier' | 'toExit' | 'toPost';
  flood: Flood;
  pull: number;
  prize: number;
}

/** A place this many steps away is as bad as any. */
export const OUT_OF_SIGHT = 30;

/** The latest floods, each with the kind of its goal and the numbers that fix it. A look-ahead keeps coming back to a few. */
const recent = range(8).map(() => ({ flood: new Flood(), kind: '', key: [] as number[] }));
let oldest = 0;

function floodFrom(layout: Layout, kind: string, key: number[], squares: () => readonly Square[]): Flood {
  for (const each of recent)
    if (
      each.flood.layout === layout &&
      each.kind === kind &&
      each.key.length === key.length &&
      key.every((number, index) => number === each.key[index])
    )
      return each.flood;
  oldest = (oldest + 1) % recent.length;
  const entry = at(recent, oldest);
  entry.kind = kind;
  entry.key = key;
  entry.flood.reset(layout);
  for (const square of squares()) entry.flood.begin(square);
  return entry.flood;
}

const toTile = (layout: Layout, tile: number): Flood =>
  floodFrom(layout, 'tile', [tile], () => squaresIn(tile, 0xffff).filter((square) => layout.isFloor(square)));

export const toBeside = (layout: Layout, squares: Square[]): Flood =>
  floodFrom(layout, 'beside', squares, () => {
    const around: Square[] = [];
    for (const square of squares) around.push(...layout.neighbours(square));
    return around;
  });

/** To the unexplored edges, and the doors that hide one. */
export function toFrontier(position: Position): Flood {
  const layout = layoutOf(position);
  const { tiles } = position.state;
  const locks: number[] = [];
  for (let tile = 0; tile < tiles.length; tile++) if (at(tiles, tile).door === 'locked') locks.push(tile);
  return floodFrom(layout, 'frontier', locks, () => {
    const squares: Square[] = [];
    const locked: Square[] = [];
    for (let tile = 0; tile < tiles.length; tile++) {
      const { door, doorway } = at(tiles, tile);
      for (let rest = layout.brink(tile); rest; rest &= rest - 1) squares.push(tile * 16 + 31 - Math.clz32(rest & -rest));
      if (door !== 'none' && hidesEdge(position, tile, doorway))
        (door === 'locked' ? locked : squares).push(...doorstep(position, tile));
    }
    return squares.length > 0 ? squares : locked;
  });
}

/** What a walk of one tile out of the way costs, there and back. */
const DETOUR = 1.2;
/** No ground is so bad that the party will not cross it, nor so good that it will stay. */
const GROUND = { least: -1.6, most: 1 };

/** What a tile is worth beyond the usual, while the party `isLate`. */
const HASTE = 3;

/** Whether the clock leaves few turns that need not bring a tile. */
function isLate(position: Position): boolean {
  const { clock } = questOf(position);
  const tiles = tilesToCome(position);
  return clock !== undefined && tiles > 0 && clock - position.state.turns < 1.4 * tiles + 2;
}

/** Whether a furnishing is worth the walk, for this hero who is the nearest to it. */
function isWorthDetour(position: Position, hero: Present, card: string, square: Square): boolean {
  const far = (from: Present) => layoutOf(position).distance(tileOf(square), tileOf(from.square));
  const tiles = far(hero);
  if (tiles > 3 || isLate(position) || position.state.heroes.some((other) => isStanding(other) && far(other) < tiles))
    return false;
  return operationWorth(position, hero, card) > DETOUR * (1 + tiles);
}

/** The foes to close with: what wards a villain, then a villain that is worth slaying, then what the goal names. */
function marksOf(position: Position): Foe[] {
  const { foes } = position.state;
  const wards = foes.filter((foe) => {
    const villain = shieldedBy(position, foe);
    return villain && isWarded(position, villain);
  });
  if (wards.length > 0) return wards;
  const prizes = foes.filter((foe) => isPrize(position, foe));
  return prizes.length > 0 ? prizes : foes.filter((foe) => isQuarry(position, foe));
}

export function errandOf(position: Position, hero: Present): Errand {
  const { state } = position;
  const layout = layoutOf(position);
  const wanted: Square[] = [];
  for (const { square } of state.burdens) if (square !== null) wanted.push(square);
  for (const { card, square, used } of state.furnishings) if (!used && servesGoal(position, card)) wanted.push(square);
  if (wanted.length > 0) return { way: 'toObject', flood: toBeside(layout, wanted), pull: 0.25, prize: 2 };
  for (const foe of marksOf(position)) wanted.push(...baseOf(position, foe));
  if (wanted.length > 0) return { way: 'toQuarry', flood: toBeside(layout, wanted), pull: 0.12, prize: 0 };
  for (const { card, square, used } of state.furnishings)
    if (!used && isWorthDetour(position, hero, card, square)) wanted.push(square);
  if (wanted.length > 0) return { way: 'toFurnishing', flood: toBeside(layout, wanted), pull: 0.15, prize: 0 };
  if (seeksTiles(position))
    return { way: 'toFrontier', flood: toFrontier(position), pull: 0.15, prize: questOf(position).clock ? 1.6 : 0 };
  const task = openTask(position, 'reach', 'hold');
  const exit = task ? null : exitTile(position);
  const tile = exit ?? (task ? Math.max(0, tileNamed(position, task.tile)) : latestSite(position));
  if (exit !== null || task?.do === 'reach') {
    const needed = task || hasTask(position, 'leave') || state.burdens.some(({ bearer }) => bearer === hero.seat);
    return { way: 'toExit', flood: toTile(layout, tile), pull: needed ? 0.45 : 0.2, prize: needed ? 8 : 2 };
  }
  const held = heroesWithin(position, tile, 0).some((other) => other !== hero && other.hp > 0);
  return { way: 'toPost', flood: toTile(layout, tile), pull: 0.15, prize: held ? 0.3 : 3 };
}

/** What each square is worth to a hero, apart from the attacks that it allows. */
export class Bearings {
  private readonly layout: Layout;
  private readonly errand: Errand;
  private readonly exploring: boolean;
  private readonly discovery: number;
  private readonly traps: { tile: number; within: number; cost: number }[];
  private readonly caution: number;
  private readonly ground: ((square: Square) => number) | undefined;
  private readonly groundHere: number;
  /** For each tile that has been asked about. */
  private readonly settings: ({ company: number; all: number } | undefined)[] = [];

  constructor(
    private readonly position: Position,
    private readonly hero: Present,
  ) {
    const { world, state } = position;
    this.layout = layoutOf(position);
    this.errand = errandOf(position, hero);
    this.exploring = canDraw(position) && seeksTiles(position);
    this.caution = cautionOf(position, hero);
    // A new tile brings a monster, so it is worth less while others are about, and nothing once every site is found.
    const tile = this.exploring ? Math.max(0.2, 1.3 - 0.25 * state.foes.length) + (isLate(position) ? HASTE : 0) : -0.8;
    // That monster attacks the explorer first.
    this.discovery = tile - this.caution;
    this.ground = groundOf(position, hero);
    this.groundHere = this.ground?.(hero.square) ?? 0;
    this.traps = state.traps.map(({ card, tile }) => {
      const { within, effects } = world.the(card, 'trap', 'hazard');
      return { tile, within, cost: effectsWorth(position, hero, card, effects) };
    });
  }

  private lookAt(square: Square): { company: number; all: number } {
    const { position, hero, caution, ground } = this;
    const tile = tileOf(square);
    let danger = caution > 0 ? -caution * attacksOn(position, hero, tile) : 0;
    if (ground) danger += clamp(ground(square) - this.groundHere, GROUND.least, GROUND.most);
    for (const trap of this.traps) if (this.layout.distance(trap.tile, tile) <= trap.within) danger += trap.cost;
    let apart = 0;
    for (const other of this.position.state.heroes)
      if (other !== this.hero && other.square !== null)
        apart += Math.max(0, this.layout.distance(tileOf(other.square), tile) - 1);
    const company = -0.06 * apart;
    return { company, all: danger + company };
  }

  private edgeWorth(square: Square): number {
    if (!isOnBrink(this.layout, square)) return 0;
    const isDoorway = this.exploring && at(this.position.state.tiles, tileOf(square)).doorway & bitOf(square);
    return this.discovery + (isDoorway ? hiddenWorth(this.position) : 0);
  }

  /** The worth of ending the phase on a square or, with `further`, on the best one that many steps from it. */
  worth(square: Square, further = 0): number {
    const { flood, pull, prize } = this.errand;
    const setting = this.settings[tileOf(square)] ?? this.lookAt(square);
    this.settings[tileOf(square)] = setting;
    const whole = flood.stepsTo(square, OUT_OF_SIGHT);
    const far = Math.max(0, whole - further);
    const arrival = far === 0 ? prize : 0;
    // Nearer is better even when either would do, and a little is held back for what may stand in the way.
    if (further > 0)
      return (
        arrival -
        pull * far +
        (far === 0 && this.exploring ? Math.max(0, this.discovery) : 0) +
        setting.company -
        0.15 -
        0.01 * whole
      );
    return arrival - pull * far + setting.all + this.edgeWorth(square);
  }
}
