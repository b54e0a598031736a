import { i18next } from '#renderer/i18n.ts';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { extentOf } from '#renderer/table/figures/extent.ts';
import { type Floater, Floaters } from '#renderer/table/figures/Floaters.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { animationOf, type PieceAnimation } from './animations.ts';
import { markerMotion } from './markers.ts';
import type { Piece } from './placement.ts';
import { usePieces } from './usePieces.ts';

/** What the map and the other figures leave for markers on low quality. */
const MARKERS_TRIANGLES = 6000;

function floaterOf(id: number, { of, change }: NonNullable<PieceAnimation['count']>, piece: Piece): Floater {
  const { icon, colour } = SYMBOL_LOOKS[of];
  return {
    id,
    at: piece.at.clone().setY(piece.at.y + extentOf(piece).height),
    text: change.toLocaleString(i18next.language, { signDisplay: of === 'shield' ? 'never' : 'always' }),
    icon,
    colour,
    healing: of === 'health',
  };
}

/** The heroes, the villain, the enemy being fought and the markers. While an event plays, each moves to where that event leaves it. */
export function Pieces() {
  const playing = useRealm((shown) => shown.playing);
  const pieces = usePieces();
  const triangles = useTrianglesEach(MARKERS_TRIANGLES, pieces.filter(({ marker }) => marker !== undefined).length);
  const animation = playing ? animationOf(playing.event, playing.view) : undefined;
  const animated = pieces.find(({ card }) => card === animation?.card);
  const floater = playing && animated && animation?.count?.change ? floaterOf(playing.id, animation.count, animated) : undefined;

  return (
    <>
      {pieces.map((piece) => {
        const { card, marker, hex: _, ...standing } = piece;
        const joins = piece === animated || (card !== undefined && animation?.company?.includes(card));
        const kind = marker === undefined ? joins && animation?.motion : playing && markerMotion(playing.event, piece);
        const motion = playing && kind ? { kind, id: playing.id, duration: playing.duration } : undefined;
        return (
          <Miniature
            key={marker ?? card}
            motion={motion}
            triangles={marker === undefined ? undefined : triangles}
            {...standing}
          />
        );
      })}
      <Floaters latest={floater} />
    </>
  );
}
