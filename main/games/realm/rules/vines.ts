// R64, R65: markers that creep from a root toward the sites, and wither when they are cut off from it.
import { distancesTo, type Marker, ofKind, placeMarker } from '#main/engine/cards/markers.ts';
import { at, best, highest } from '#main/engine/list.ts';
import { actIn } from '#shared/games/realm/calendar.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { MarkerKind } from '#shared/games/realm/scenario.ts';
import { distance } from '#shared/hex.ts';
import type { Position } from './play.ts';
import type { World } from './world.ts';

export type Creeper = MarkerKind & Required<Pick<MarkerKind, 'creeps'>>;
export const isCreeper = (kind: MarkerKind): kind is Creeper => kind.creeps !== undefined;

/** Whether it grows as that round ends. */
export const growsIn = ({ calendar, options }: World, { creeps: { every, crowd } }: Creeper, round: number): boolean =>
  round % every === 0 || (crowd !== undefined && options.heroes.length >= crowd && actIn(calendar, round) === 2);

/** The root's hex and, of the hexes given, those that are joined to it, the nearest first. */
export function vineOf({ board }: World, root: Hex, stems: ReadonlySet<Hex>): Set<Hex> {
  const vine = new Set([root]);
  for (const hex of vine) for (const other of at(board.neighbours, hex)) if (stems.has(other)) vine.add(other);
  return vine;
}

export const hexesOfKind = (markers: readonly Marker[], kind: string): Set<Hex> =>
  new Set(ofKind(markers, kind).map(({ cell }) => cell));

/** For each hex, how far it is from a site that a vine could still take. */
export function toPrey({ board, sites }: World, markers: readonly Marker[], burnt: readonly Hex[]): readonly number[] {
  const prey = sites.flatMap(({ hex }) => (burnt.includes(hex) || markers.some(({ cell }) => cell === hex) ? [] : hex));
  return distancesTo(board.neighbours, prey);
}

/** Grows one root's vine by a hex. Nothing is left to chance, so that the table can show where it will go. */
export function grow(world: World, markers: Marker[], burnt: readonly Hex[], kind: Creeper, root: Hex): Marker | undefined {
  const { neighbours } = world.board;
  const taken = new Set(markers.map(({ cell }) => cell));
  const tips = [...vineOf(world, root, hexesOfKind(markers, kind.id))].reverse();
  const free = tips.flatMap((hex) => at(neighbours, hex)).filter((hex) => !taken.has(hex));
  const distances = toPrey(world, markers, burnt);
  return free.length > 0 ? placeMarker(neighbours, markers, kind, [best(free, (hex) => -at(distances, hex))]) : undefined;
}

/** Those of the kind that no root feeds. */
export function cutOff(world: World, markers: readonly Marker[], { id, creeps }: Creeper): Marker[] {
  const stems = hexesOfKind(markers, id);
  const fed = new Set(ofKind(markers, creeps.root).flatMap(({ cell }) => [...vineOf(world, cell, stems)]));
  return ofKind(markers, id).filter(({ cell }) => !fed.has(cell));
}

/** Where there is such room, a seed falls just this far from a site, since ground further out is remote on some lands, and at least this far from every marker. */
const ROOM = { site: 2, marker: 4 };

/** Where a sown marker may come up: in the dry wilds, with no gem, and away from the map's edge if it can be. */
export function seedbeds({ world, state }: Position): Hex[] {
  const { cells, cell } = world.board;
  const toSite = toPrey(world, [], state.burnt);
  const beds = cells.filter(
    ({ hex, site, gem, terrain }) => !site && !gem && terrain !== 'water' && state.markers.every((each) => each.cell !== hex),
  );
  const rooms = beds.map((bed) => {
    const toMarker = Math.min(ROOM.marker, ...state.markers.map((marker) => distance(cell(marker.cell).at, bed.at)));
    const isInland = bed.edges.length === 6;
    return toMarker + Number(isInland) - 2 * Math.abs(ROOM.site - at(toSite, bed.hex));
  });
  const most = highest(rooms, (room) => room);
  return beds.filter((_, index) => rooms[index] === most).map(({ hex }) => hex);
}
