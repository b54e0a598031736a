import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { HOUSE } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import type { Library } from '../state.ts';
import type { Occupant } from './placement.ts';

export function markerMotion(event: RealmEvent, { marker, hex }: Occupant): MotionKind | undefined {
  if (event.type === 'markersMoved') return event.hexes.includes(hex) ? 'hop' : undefined;
  if (event.type === 'markerPlaced' && event.marker === marker) return 'rise';
  return event.type === 'met' && event.marker === marker ? 'lunge' : undefined;
}

function fallingIn(event: RealmEvent | undefined): RealmView['markers'] {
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
