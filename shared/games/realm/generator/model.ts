import { type Coordinates, distance } from '#shared/hex.ts';
import { type Board, buildBoard, type Laid } from '../board.ts';

/** What a new land keeps of the one that it takes after. */
export interface Model {
  map: Laid;
  board: Board;
  /** The city that stands first, in the middle of a new land. */
  capital: string;
  /** How many hexes a place is from the capital. */
  remoteness(at: Coordinates): number;
  /** Two sites that face each other over a bridge. */
  twins: string[];
}

export function modelOf(map: Laid): Model {
  const board = buildBoard(map);
  const { id = '', at = [0, 0] as const } = map.sites.find(({ kind }) => kind === 'city') ?? {};
  const [twins = []] = board.cells.flatMap(({ site, edges }) =>
    edges.flatMap(({ to, river, road }) => {
      const other = board.cell(to).site;
      return site && other && river && road && site.kind !== 'city' && other.kind !== 'city' ? [[site.id, other.id]] : [];
    }),
  );
  return { map, board, capital: id, remoteness: (other) => distance(at, other), twins };
}
