import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { HOUSE } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import type { Library } from '../state.ts';
import type { Occupant } from './placement.ts';

export function markerMotion(event: RealmEvent, { marker, hex }: Occupant): MotionKind | undefined {
  if (event.type === 'markersMoved') return event.hexes.includes(hex) ? 'hop' : undefined;
  if (event.type === 'markersGrew') return event.hexes.includes(hex) ? 'rise' : undefined;
  if (event.type === 'markerPlaced' && event.marker === marker) return 'rise';
  return event.type === 'met' && event.marker === marker ? 'lunge' : undefined;
}

function fallingIn(event: RealmEvent | undefined): RealmView['markers'] {
  if (event?.type === 'markersWithered')
    return event.markers.map((id, index) => ({ id, kind: event.kind, hex: event.hexes[index] ?? 0 }));
  if (event?.type === 'destroyed') return [{ id: event.marker, kind: event.kind, hex: event.at }];
  return event?.type === 'markerRemoved' ? [{ id: event.marker, kind: event.kind, hex: event.hex }] : [];
}

/** R45. One that `event` destroys is still there, so that it can be seen to fall. */
export function markersOf(library: Library, view: RealmView, event?: RealmEvent): Occupant[] {
  const falling = fallingIn(event);
  return [...view.markers, ...falling].map((each) => ({
    card: library.marker(each.kind).figure,
    marker: each.id,
    seat: HOUSE,
    hex: each.hex,
    lying: falling.includes(each),
  }));
}

/** R66. They stand on the map as markers do, while the villain hides. One that `event` takes is seen to fall. */
export function suspectsOf({ mystery }: RealmView, event?: RealmEvent): Occupant[] {
  const taken = event?.type === 'victim' ? event.suspect : undefined;
  return (mystery?.culprit === null ? mystery.suspects : []).flatMap(({ id, hex, standing }, index) =>
    standing === 'victim' && id !== taken ? [] : { card: id, marker: -1 - index, seat: HOUSE, hex, lying: id === taken },
  );
}
