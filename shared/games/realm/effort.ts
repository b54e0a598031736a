// A quick estimate of how far one hex is from another, for the bots and for the checks on a new land.
import type { Board, Cell, Edge } from './board.ts';
import type { Hex, Terrain } from './constants.ts';

/** The share of a three-dice move that it takes to enter a hex, allowing for the dice that fail to show it. */
const ENTERING: Record<Terrain, number> = { plains: 0.4, forest: 0.47, hills: 0.47, mountain: 0.65, water: 0.65 };

/** A ferry's action, the fare or the delay, and the dice that are wasted in stopping at its harbour. */
export const FERRYING = 2.1;

/** Where little land is near, a die that shows no water is of no use. */
const isAtSea = (board: Board, { terrain, ice, edges }: Cell) =>
  terrain === 'water' && !ice && edges.filter(({ to }) => board.cell(to).terrain === 'water').length > 2;

function crossing(from: Cell, edge: Edge, to: Cell, atSea: boolean): number {
  if ((edge.river && !edge.road) || atSea) return 0.95;
  return to.site?.kind === 'city' || to.ice || (from.road && to.road) ? 0.33 : ENTERING[to.terrain];
}

/** Gives, for each hex, the effort of the way from it to the nearest goal. */
export function surveyor(board: Board): (goals: readonly Hex[]) => number[] {
  const waysIn = board.cells.map((cell) => {
    const atSea = isAtSea(board, cell);
    const walks = cell.edges.map((edge) => ({ from: edge.to, effort: crossing(board.cell(edge.to), edge, cell, atSea) }));
    return walks.concat(cell.ferries.map(({ to }) => ({ from: to, effort: FERRYING })));
  });
  return (goals) => {
    const efforts: number[] = Array(waysIn.length).fill(Number.POSITIVE_INFINITY);
    for (const goal of goals) efforts[goal] = 0;
    const open = [...goals];
    for (const hex of open) {
      const sofar = efforts[hex] ?? 0;
      for (const { from, effort } of waysIn[hex] ?? []) {
        if (sofar + effort >= (efforts[from] ?? 0) - 1e-9) continue;
        efforts[from] = sofar + effort;
        open.push(from);
      }
    }
    return efforts;
  };
}
