import { i18next } from '#renderer/i18n.ts';
import { extentOf } from '#renderer/table/figures/extent.ts';
import { type Floater, Floaters, HEALING } from '#renderer/table/figures/Floaters.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { TurnMarker } from '#renderer/table/figures/TurnMarker.tsx';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useLibrary, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { animationOf, type PieceAnimation } from './animations.ts';
import { markerMotion, markersOf } from './markers.ts';
import { fightersOf, type Piece, placePieces } from './placement.ts';

/** The foe of the latest fight, if it has ended in the foe's fall. */
function slainIn(log: RealmEvent[]) {
  const latest = log.findLast(({ type }) => type === 'fightBegan' || type === 'fightEnded');
  return latest?.type === 'fightEnded' && latest.result === 'won' ? latest.foe : undefined;
}

function floaterOf(id: number, { of, change }: NonNullable<PieceAnimation['count']>, piece: Piece): Floater {
  const { icon, colour } = SYMBOL_LOOKS[of];
  return {
    id,
    at: piece.at.clone().setY(piece.at.y + extentOf(piece).height),
    text: change.toLocaleString(i18next.language, { signDisplay: of === 'shield' ? 'never' : 'always' }),
    icon,
    colour: of === 'health' ? HEALING : colour,
  };
}

/** The heroes, the villain, the enemy being fought and the markers. While an event plays, each moves to where that event leaves it. */
export function Pieces() {
  const library = useLibrary();
  const figures = useRealm(({ content }) => content.figures);
  const before = useRealm(({ view }) => view);
  const playing = useRealm(({ playing }) => playing);
  const slain = useRealm(({ log }) => slainIn(log));

  const view = playing?.view ?? before;
  const falling = playing?.event.type === 'fightEnded' && slain !== undefined;
  const fight = view.fight ?? (falling ? before.fight : null);
  const occupants = [...fightersOf(view, fight, slain), ...markersOf(library, view, playing?.event)];
  const pieces = placePieces(library.board, figures, occupants, view.villain.card, fight);
  const animation = playing ? animationOf(playing.event, view) : undefined;
  const animated = pieces.find(({ card }) => card === animation?.card);
  const floater = playing && animated && animation?.count?.change ? floaterOf(playing.id, animation.count, animated) : undefined;

  return (
    <>
      {pieces.map((piece) => {
        const { card, marker, hex: _, ...standing } = piece;
        const { figure, seat } = standing;
        const kind =
          marker === undefined ? piece === animated && animation?.motion : playing && markerMotion(playing.event, piece);
        const motion = playing && kind ? { kind, id: playing.id, duration: playing.duration } : undefined;
        return (
          <Miniature key={marker ?? card} motion={motion} {...standing}>
            {seat === view.turn?.seat && !view.fight && <TurnMarker figure={figure} seat={seat} />}
          </Miniature>
        );
      })}
      <Floaters latest={floater} />
    </>
  );
}
