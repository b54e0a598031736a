import type { Board, Cell, Edge } from '../../../../shared/games/realm/board';
import type { Hex, Terrain } from '../../../../shared/games/realm/words';
import { at } from '../../../engine/list';

/** The share of a three-dice move that it takes to enter a hex, allowing for the dice that fail to show it. */
const ENTERING: Record<Terrain, number> = { plains: 0.4, forest: 0.47, hills: 0.47, mountain: 0.65, water: 0.65 };

function crossing(from: Cell, edge: Edge, to: Cell): number {
  if (edge.river && !edge.road) return 0.95;
  return to.site?.kind === 'city' || (from.road && to.road) ? 0.33 : ENTERING[to.terrain];
}

const tables = new WeakMap<Board, Map<Hex, number[]>>();

function effortsTo(board: Board, goal: Hex): number[] {
  const efforts = board.cells.map(({ hex }) => (hex === goal ? 0 : Number.POSITIVE_INFINITY));
  const open = [goal];
  for (const hex of open) {
    for (const edge of board.cell(hex).edges) {
      const effort = at(efforts, hex) + crossing(board.cell(edge.to), edge, board.cell(hex));
      if (effort >= at(efforts, edge.to) - 1e-9) continue;
      efforts[edge.to] = effort;
      open.push(edge.to);
    }
  }
  return efforts;
}

/** The actions that a hero of this speed can expect to spend on the way. */
export function actionsBetween(board: Board, from: Hex, goal: Hex, speed: number): number {
  if (from === goal) return 0;
  const table = tables.get(board) ?? new Map<Hex, number[]>();
  const efforts = table.get(goal) ?? effortsTo(board, goal);
  tables.set(board, table.set(goal, efforts));
  return Math.max(0.9, 0.4 + (at(efforts, from) * 3) / speed) + at(efforts, from) / 50;
}
