// Markers on any board: a graph of numbered cells, each of which holds at most one.
import { z } from 'zod';
import { at, best, range } from '../list.ts';
import { count } from '../schema.ts';

/** The neighbours of each cell. Their order breaks ties. */
export type Graph = readonly (readonly number[])[];

/** A marker keeps its `id` while it is on the board. A list of them has the oldest first. */
export const markerSchema = z.strictObject({ id: count, kind: z.string(), cell: count });
export type Marker = z.infer<typeof markerSchema>;

/** A kind of marker, and how many of it there can be. */
export interface Supply {
  id: string;
  most: number;
}

export function markerAt(markers: readonly Marker[], cell: number): Marker | undefined {
  for (const marker of markers) if (marker.cell === cell) return marker;
  return undefined;
}

export const ofKind = (markers: readonly Marker[], kind: string): Marker[] => markers.filter((marker) => marker.kind === kind);

/** The last distances that were measured on each graph. Markers mostly head for the same goals again and again. */
const measured = new WeakMap<Graph, { goals: string; distances: readonly number[] }>();

/** For each cell, the steps to the nearest of the goals. */
export function distancesTo(graph: Graph, goals: readonly number[]): readonly number[] {
  const last = measured.get(graph);
  if (last?.goals === goals.join()) return last.distances;
  const distances = graph.map((_, cell) => (goals.includes(cell) ? 0 : Number.POSITIVE_INFINITY));
  const reached = new Set(goals);
  for (const cell of reached) {
    for (const other of at(graph, cell)) {
      if (!reached.has(other)) distances[other] = at(distances, cell) + 1;
      reached.add(other);
    }
  }
  measured.set(graph, { goals: goals.join(), distances });
  return distances;
}

/** Puts one in the first free cell of those given, or else in the nearest to them. Undefined when no marker or cell is left. */
export function placeMarker(
  graph: Graph,
  markers: Marker[],
  { id: kind, most }: Supply,
  cells: readonly number[],
): Marker | undefined {
  if (ofKind(markers, kind).length >= most) return undefined;
  const near = new Set(cells);
  for (const cell of near) {
    if (!markerAt(markers, cell)) {
      const id = range(markers.length + 1).findIndex((free) => markers.every((marker) => marker.id !== free));
      markers.push({ id, kind, cell });
      return markers.at(-1);
    }
    for (const other of at(graph, cell)) near.add(other);
  }
  return undefined;
}

/** Where a piece stands after so many steps, each to an open cell that is nearer to the goals. */
export function approach(
  graph: Graph,
  distances: readonly number[],
  from: number,
  steps: number,
  isOpen = (_: number) => true,
): number {
  let cell = from;
  for (let step = 0; step < steps; step++) cell = best([cell, ...at(graph, cell).filter(isOpen)], (each) => -at(distances, each));
  return cell;
}

/** Moves all of a kind, the oldest first, and returns those that moved. Only another marker stops one. */
export function advanceMarkers(graph: Graph, markers: Marker[], kind: string, goals: readonly number[], steps: number): Marker[] {
  const distances = distancesTo(graph, goals);
  return ofKind(markers, kind).filter((marker) => {
    const from = marker.cell;
    marker.cell = approach(graph, distances, from, steps, (cell) => !markerAt(markers, cell));
    return marker.cell !== from;
  });
}

/** Puts one more in a free cell beside those of its kind. `pick` chooses among the cells that are nearest to the goals, if any. */
export function spreadMarker(
  graph: Graph,
  markers: Marker[],
  supply: Supply,
  goals: readonly number[],
  pick: (cells: number[]) => number,
): Marker | undefined {
  const own = ofKind(markers, supply.id);
  const free = [...new Set(own.flatMap(({ cell }) => at(graph, cell)))].filter((cell) => !markerAt(markers, cell));
  if (free.length === 0 || own.length >= supply.most) return undefined;
  const distances = distancesTo(graph, goals);
  const least = Math.min(...free.map((cell) => at(distances, cell)));
  return placeMarker(graph, markers, supply, [pick(free.filter((cell) => distances[cell] === least))]);
}
