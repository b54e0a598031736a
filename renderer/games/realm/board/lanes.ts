import type { Board, Cell } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { laneBetween } from '#shared/games/realm/way.ts';

/** R57: the hexes that a ferry passes, its harbours included. A pack's may have no water to cross, and then goes straight. */
export function laneOf(tiles: Cell[], from: Hex, to: Hex): Hex[] {
  const neighbours = tiles.map(({ edges }) => edges.map((edge) => edge.to));
  const lane = laneBetween(neighbours, (hex) => tiles[hex]?.terrain === 'water', Math.min(from, to), Math.max(from, to));
  return lane.length === 0 ? [from, to] : from < to ? lane : lane.reverse();
}

/** A path from its origin, with each crossing by ferry drawn over the water. */
export const alongLanes = ({ cells, cell }: Board, origin: Hex, path: Hex[]): Hex[] => [
  origin,
  ...path.flatMap((hex, step) => {
    const from = path[step - 1] ?? origin;
    return cell(from).ferries.some(({ to }) => to === hex) ? laneOf(cells, from, hex).slice(1) : hex;
  }),
];
