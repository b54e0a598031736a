import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useFigures } from '../figures.ts';
import { useLibrary, useRealm } from '../state.ts';
import { markersOf, suspectsOf } from './markers.ts';
import { fightersOf, type Piece, placePieces } from './placement.ts';

/** The foe of the latest fight, if it has ended in the foe's fall. */
function slainIn(log: RealmEvent[]) {
  const latest = log.findLast(({ type }) => type === 'fightBegan' || type === 'fightEnded');
  return latest?.type === 'fightEnded' && latest.result === 'won' ? latest.foe : undefined;
}

/** The figures as the event being shown leaves them. */
export function usePieces(): Piece[] {
  const library = useLibrary();
  const figures = useFigures();
  const before = useRealm(({ view }) => view);
  const playing = useRealm(({ playing }) => playing);
  const slain = useRealm(({ log }) => slainIn(log));

  const view = playing?.view ?? before;
  const falling = playing?.event.type === 'fightEnded' && slain !== undefined;
  const fight = view.fight ?? (falling ? before.fight : null);
  const occupants = [
    ...fightersOf(view, fight, slain),
    ...markersOf(library, view, playing?.event),
    ...suspectsOf(view, playing?.event),
  ];
  return placePieces(library.board, figures, occupants, view.villain.card, fight);
}
