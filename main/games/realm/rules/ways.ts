// R68, R70: the ways that the villain and the markers take. No terrain stops them.
import { distancesTo } from '#main/engine/cards/markers.ts';
import { at, best } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';

const tables = new WeakMap<Board, (readonly number[])[]>();

/** For each hex, the steps to the goal. */
export function stepsTo(board: Board, goal: Hex): readonly number[] {
  const table = tables.get(board) ?? remember(tables, board, []);
  table[goal] ??= distancesTo(board.neighbours, [goal]);
  return table[goal];
}

/** The hexes to enter on a shortest way: the one that passes the most lures, and passes them soonest. */
export function wayTo(board: Board, from: Hex, goal: Hex, lures: readonly Hex[]): Hex[] {
  const [steps, gone] = [stepsTo(board, goal), stepsTo(board, from)];
  const length = at(steps, from);
  const passable = lures.filter((lure) => at(gone, lure) + at(steps, lure) === length);
  const pulls = new Map<Hex, number>();
  const onward = (hex: Hex) => at(board.neighbours, hex).filter((next) => at(steps, next) < at(steps, hex));
  function pull(hex: Hex): number {
    const own = passable.includes(hex) ? 1 + at(steps, hex) / 1000 : 0;
    return pulls.get(hex) ?? remember(pulls, hex, own + Math.max(0, ...onward(hex).map(pull)));
  }
  const way: Hex[] = [];
  for (let hex = from; hex !== goal && Number.isFinite(length); way.push(hex))
    hex = passable.length > 0 ? best(onward(hex), pull) : at(onward(hex), 0);
  return way;
}
