import { at, range } from '#main/engine/list.ts';
import { edgeMask, SIDES, type Square, squaresIn, tileOf } from '#shared/games/dungeon/squares.ts';
import { Flood } from '../rules/flood.ts';
import { exitTile, latestSite, openTask, seeksTiles, tileNamed } from '../rules/goal.ts';
import type { Layout } from '../rules/layout.ts';
import { layoutOf, type Position, questOf } from '../rules/play.ts';
import { baseOf, doorstep, heroesWithin, isOnBrink, type Present } from '../rules/space.ts';
import { canDraw } from '../rules/tiles.ts';
import { hasTask, isQuarry } from './quarry.ts';
import { effectsWorth, servesGoal } from './worth.ts';

/** Where a hero should be heading. `pull` is the worth of each square gained, and `prize` that of arriving. */
interface Errand {
  way: 'toObject' | 'toQuarry' | 'toFrontier' | 'toExit' | 'toPost';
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

const toBeside = (layout: Layout, squares: Square[]): Flood =>
  floodFrom(layout, 'beside', squares, () => {
    const around: Square[] = [];
    for (const square of squares) around.push(...layout.neighbours(square));
    return around;
  });

/** To the unexplored edges, and the doors that hide one. */
function toFrontier(position: Position): Flood {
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
      if (
        door !== 'none' &&
        SIDES.some((side) => doorway & edgeMask(side) && !layout.isOpen(tile, side) && layout.beyond(tile, side) < 0)
      )
        (door === 'locked' ? locked : squares).push(...doorstep(position, tile));
    }
    return squares.length > 0 ? squares : locked;
  });
}

export function errandOf(position: Position, hero: Present): Errand {
  const { state } = position;
  const layout = layoutOf(position);
  const wanted: Square[] = [];
  for (const { square } of state.burdens) if (square !== null) wanted.push(square);
  for (const { card, square, used } of state.furnishings) if (!used && servesGoal(position, card)) wanted.push(square);
  if (wanted.length > 0) return { way: 'toObject', flood: toBeside(layout, wanted), pull: 0.25, prize: 2 };
  for (const foe of state.foes) if (isQuarry(position, foe)) wanted.push(...baseOf(position, foe));
  if (wanted.length > 0) return { way: 'toQuarry', flood: toBeside(layout, wanted), pull: 0.12, prize: 0 };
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
  /** Of the tile last asked about. */
  private tile = -1;
  private company = 0;
  private setting = 0;

  constructor(
    private readonly position: Position,
    private readonly hero: Present,
  ) {
    const { world, state } = position;
    this.layout = layoutOf(position);
    this.errand = errandOf(position, hero);
    this.exploring = canDraw(position) && seeksTiles(position);
    // A new tile brings a monster, so it is worth less while others are about, and nothing once every site is found.
    this.discovery = this.exploring ? Math.max(0.2, 1.3 - 0.25 * state.foes.length) : -0.8;
    this.traps = state.traps.map(({ card, tile }) => {
      const { within, effects } = world.the(card, 'trap', 'hazard');
      return { tile, within, cost: effectsWorth(position, hero, card, effects) };
    });
  }

  private lookAt(tile: number): void {
    let danger = 0;
    for (const trap of this.traps) if (this.layout.distance(trap.tile, tile) <= trap.within) danger += trap.cost;
    let apart = 0;
    for (const other of this.position.state.heroes)
      if (other !== this.hero && other.square !== null)
        apart += Math.max(0, this.layout.distance(tileOf(other.square), tile) - 1);
    this.tile = tile;
    this.company = -0.06 * apart;
    this.setting = danger + this.company;
  }

  /** The worth of ending the phase on a square or, with `further`, on the best one that many steps from it. */
  worth(square: Square, further = 0): number {
    const { flood, pull, prize } = this.errand;
    if (tileOf(square) !== this.tile) this.lookAt(tileOf(square));
    const whole = flood.stepsTo(square, OUT_OF_SIGHT);
    const far = Math.max(0, whole - further);
    const arrival = far === 0 ? prize : 0;
    // Nearer is better even when either would do, and a little is held back for what may stand in the way.
    if (further > 0)
      return arrival - pull * far + (far === 0 && this.exploring ? this.discovery : 0) + this.company - 0.15 - 0.01 * whole;
    return arrival - pull * far + this.setting + (isOnBrink(this.layout, square) ? this.discovery : 0);
  }
}
