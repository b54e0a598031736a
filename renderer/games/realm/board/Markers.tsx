import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { useLibrary, useRealm, useView } from '../state.ts';
import { markerStance } from './placement.ts';

type Marker = RealmView['markers'][number];

/** Dark, to stand out from the grass and from every seat's colour. */
const RIM = '#3a2140';

function motionOf(event: RealmEvent, { id, hex }: Marker): MotionKind | undefined {
  if (event.type === 'markersMoved') return event.hexes.includes(hex) ? 'hop' : undefined;
  if (event.type === 'markerPlaced' && event.marker === id) return 'rise';
  return event.type === 'met' && event.marker === id ? 'lunge' : undefined;
}

function fallingIn(event: RealmEvent | undefined): Marker[] {
  if (event?.type === 'destroyed') return [{ id: event.marker, kind: event.kind, hex: event.at }];
  return event?.type === 'markerRemoved' ? [{ id: event.marker, kind: event.kind, hex: event.hex }] : [];
}

/** R45. One that is being destroyed is still drawn, so that it can be seen to fall. */
export function Markers() {
  const library = useLibrary();
  const figures = useRealm(({ content }) => content.figures);
  const playing = useRealm((shown) => shown.playing);
  const view = useView();
  const falling = fallingIn(playing?.event);
  return [...view.markers, ...falling].map((marker) => {
    const kind = playing && motionOf(playing.event, marker);
    return (
      <Miniature
        key={marker.id}
        figure={figureOrStandIn(figures[library.marker(marker.kind).figure])}
        colour={RIM}
        motion={kind ? { kind, id: playing.id, duration: playing.duration } : undefined}
        lying={falling.includes(marker)}
        {...markerStance(library.board, view, marker.hex)}
      />
    );
  });
}
