import { z } from 'zod';
import { around, type Coordinates } from '#shared/hex.ts';
import { idSchema } from '#shared/id.ts';
import { checkCode } from '#shared/validate.ts';
import { COLOURS, type Colour, type Hex, SITE_KINDS, type SiteKind, TERRAINS, type Terrain } from './constants.ts';

const LETTERS: Record<string, Terrain> = { p: 'plains', f: 'forest', h: 'hills', m: 'mountain', w: 'water' };
/** The most rows of a map, and the most hexes in one. */
const WIDEST = 24;
const at = z.tuple([z.int().nonnegative(), z.int().nonnegative()]);

/** How a region is dressed on the table. No rule reads it. */
const SCENERY = [
  'ruins',
  'quarry',
  'stones',
  'pass',
  'pines',
  'gloom',
  'barrows',
  'pasture',
  'moor',
  'marsh',
  'crops',
  'meadow',
  'barrens',
] as const;
export type Scenery = (typeof SCENERY)[number];

/** How a whole map is dressed on the table, and how a land from a seed is shaped after it. */
const CLIMATES = ['mild', 'sea', 'snow'] as const;
export type Climate = (typeof CLIMATES)[number];

export const mapSchema = z.strictObject({
  climate: z.enum(CLIMATES).optional(),
  /** One letter a hex, north to south; a dot where there is none. */
  terrain: z
    .array(
      z
        .string()
        .max(WIDEST)
        .regex(/^[pfhmw.]+$/, checkCode('mapMarks')),
    )
    .min(1)
    .max(WIDEST),
  sites: z.array(z.strictObject({ id: idSchema, kind: z.enum(SITE_KINDS), at })).max(60),
  /** A region's name is written at its first hex. */
  regions: z.array(z.strictObject({ id: idSchema, scenery: z.enum(SCENERY).optional(), hexes: z.array(at).min(1) })).max(60),
  gems: z.record(z.enum(COLOURS), z.array(at)),
  /** Each road is a chain of adjacent hexes. Where it crosses a river there is a bridge. */
  roads: z.array(z.array(at).min(2).max(100)).max(60),
  /** Each river is a chain of edges from source to mouth; an edge is the two hexes that it parts. */
  rivers: z
    .array(
      z
        .array(z.tuple([at, at]))
        .min(1)
        .max(100),
    )
    .max(20),
  /** R44: chains of adjacent hexes that a villain may follow. */
  paths: z
    .array(z.strictObject({ id: idSchema, hexes: z.array(at).min(2) }))
    .max(20)
    .default([]),
  /** R57: each plies both ways between two sites. */
  ferries: z
    .array(z.strictObject({ between: z.tuple([idSchema, idSchema]), fare: z.int().min(1).max(9) }))
    .max(20)
    .optional(),
  /** R57: the water is frozen, so any die enters it. */
  ice: z.boolean().optional(),
  /** R57: the damage for ending a turn in the wilds of these terrains. */
  cold: z.strictObject({ in: z.array(z.enum(TERRAINS)).min(1).max(5), damage: z.int().min(1).max(4) }).optional(),
});
export type RealmMap = z.infer<typeof mapSchema>;

/** R56 */
export const landSchema = z.strictObject({ id: idSchema, ...mapSchema.shape });

/** The map of one match. `id` is that of its land, or of the one that it takes after; the content's `map` has none. */
export const laidSchema = landSchema.partial({ id: true }).extend({
  /** R58: its seed, and the stock from which each place has its name. */
  seed: z.int().optional(),
  stock: z.record(idSchema, z.int()).optional(),
});
export type Laid = z.infer<typeof laidSchema>;

export interface Edge {
  to: Hex;
  river: boolean;
  /** A road runs over this edge; with `river`, on a bridge. */
  road: boolean;
}

export interface Cell {
  hex: Hex;
  at: Coordinates;
  terrain: Terrain;
  edges: Edge[];
  road: boolean;
  /** R57 */
  ferries: { to: Hex; fare: number }[];
  ice: boolean;
  /** The damage for ending a turn here with no site to shelter in. */
  cold: number;
  site?: { id: string; kind: SiteKind };
  region?: string;
  gem?: Colour;
}

export interface Board {
  cells: Cell[];
  /** The hexes of each site and region. */
  places: Map<string, Hex[]>;
  paths: Map<string, Hex[]>;
  /** The hexes next to each hex. */
  neighbours: Hex[][];
  /** Throws where the map has no hex. */
  cell(hex: Hex): Cell;
  cellAt(at: Coordinates): Cell;
}

/** The map must have passed `validateMap`. */
export function buildBoard(map: RealmMap): Board {
  const cells: Cell[] = [];
  for (const [row, letters] of map.terrain.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const terrain = LETTERS[letter];
      if (!terrain) continue;
      const [ice, cold] = [terrain === 'water' && map.ice === true, map.cold?.in.includes(terrain) ? map.cold.damage : 0];
      cells.push({ hex: cells.length, at: [column, row], terrain, edges: [], road: false, ferries: [], ice, cold });
    }
  }
  const key = ([column, row]: Coordinates) => row * 1000 + column;
  const byPosition = new Map(cells.map((cell) => [key(cell.at), cell]));
  const found = (cell: Cell | undefined, name: Hex | Coordinates) => {
    if (!cell) throw new Error(`the map has no hex at ${name}`);
    return cell;
  };
  const cellAt = (position: Coordinates) => found(byPosition.get(key(position)), position);
  const between = (a: Coordinates, b: Coordinates): Edge[] => {
    const edges = [
      cellAt(a).edges.find(({ to }) => to === cellAt(b).hex),
      cellAt(b).edges.find(({ to }) => to === cellAt(a).hex),
    ];
    if (!edges[0]) throw new Error(`the hexes at ${a} and ${b} are not adjacent`);
    return edges.filter((edge) => edge !== undefined);
  };
  const along = (chain: Coordinates[]) => chain.slice(1).flatMap((next, index) => between(chain[index] ?? next, next));

  for (const cell of cells) {
    for (const position of around(cell.at)) {
      const beyond = byPosition.get(key(position));
      if (beyond) cell.edges.push({ to: beyond.hex, river: false, road: false });
    }
  }
  for (const [a, b] of map.rivers.flat()) for (const edge of between(a, b)) edge.river = true;
  for (const edge of map.roads.flatMap(along)) edge.road = true;
  for (const position of map.roads.flat()) cellAt(position).road = true;
  for (const colour of COLOURS) for (const position of map.gems[colour]) cellAt(position).gem = colour;

  const places = new Map<string, Hex[]>();
  for (const { id, kind, at: position } of map.sites) {
    cellAt(position).site = { id, kind };
    places.set(id, [cellAt(position).hex]);
  }
  for (const { id, hexes } of map.regions) {
    for (const position of hexes) cellAt(position).region = id;
    places.set(
      id,
      hexes.map((position) => cellAt(position).hex),
    );
  }
  for (const { between: ends, fare } of map.ferries ?? []) {
    const harbours = cells.filter(({ site }) => site && ends.includes(site.id));
    for (const from of harbours) {
      // Choosing a hex must mean one thing.
      const known = [from.hex, ...[...from.edges, ...from.ferries].map(({ to }) => to)];
      for (const { hex: to } of harbours) if (!known.includes(to)) from.ferries.push({ to, fare });
    }
  }
  return {
    cells,
    places,
    paths: new Map(map.paths.map(({ id, hexes }) => [id, hexes.map((position) => cellAt(position).hex)])),
    neighbours: cells.map(({ edges }) => edges.map(({ to }) => to)),
    cell: (hex) => found(cells[hex], hex),
    cellAt,
  };
}
