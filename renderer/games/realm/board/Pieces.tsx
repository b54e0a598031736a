import { Line3, Vector3 } from 'three';
import { i18next } from '#renderer/i18n.ts';
import { useHover } from '#renderer/play/board/hover.ts';
import { camera } from '#renderer/table/camera.ts';
import { type Floater, Floaters, HEALING } from '#renderer/table/figures/Floaters.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import { TurnMarker } from '#renderer/table/figures/TurnMarker.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useLibrary, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { animationOf, type PieceAnimation } from './animations.ts';
import { standingPoint } from './ground.ts';
import { Markers } from './Markers.tsx';
import { type Piece, placePieces } from './placement.ts';

/** The foe of the latest fight, if it has ended in the foe's fall. */
function slainIn(log: RealmEvent[]) {
  const latest = log.findLast(({ type }) => type === 'fightBegan' || type === 'fightEnded');
  return latest?.type === 'fightEnded' && latest.result === 'won' ? latest.foe : undefined;
}

function floaterOf(id: number, { of, change }: NonNullable<PieceAnimation['count']>, { at, scale }: Piece, size = 1): Floater {
  const { icon, colour } = SYMBOL_LOOKS[of];
  return {
    id,
    at: at.clone().setY(at.y + 1.4 * scale * size),
    text: change.toLocaleString(i18next.language, { signDisplay: of === 'shield' ? 'never' : 'always' }),
    icon,
    colour: of === 'health' ? HEALING : colour,
  };
}

/** Whether the villain stands between the camera and a hex other than its own. */
function hides({ at, scale }: Piece, ground: Vector3): boolean {
  const chest = at.clone().setY(at.y + 2.2 * scale);
  const nearest = new Line3(ground, camera.position).closestPointToPoint(chest, true, new Vector3());
  return ground.distanceTo(at) > 1 && nearest.distanceTo(chest) < 1.3 * scale;
}

/** The heroes, the villain and the enemy being fought. While an event plays, each moves to where that event leaves it. */
export function Pieces() {
  const { board } = useLibrary();
  const figures = useRealm(({ content }) => content.figures);
  const before = useRealm(({ view }) => view);
  const playing = useRealm(({ playing }) => playing);
  const slain = useRealm(({ log }) => slainIn(log));

  const view = playing?.view ?? before;
  const falling = playing?.event.type === 'fightEnded' && slain !== undefined;
  const pieces = placePieces(board, view, view.fight ?? (falling ? before.fight : null), slain);
  const villain = pieces.find(({ card }) => card === view.villain.card);
  const behindVillain = (hex?: Hex | null) => villain && typeof hex === 'number' && hides(villain, standingPoint(board, hex));
  const inTheWay = useHover(({ hovered }) => behindVillain(hovered) || view.heroes.some(({ hex }) => behindVillain(hex)));
  const animation = playing ? animationOf(playing.event, view) : undefined;
  const animated = pieces.find(({ card }) => card === animation?.card);
  const floater =
    playing && animated && animation?.count?.change
      ? floaterOf(playing.id, animation.count, animated, figures[animated.card]?.size)
      : undefined;

  return (
    <>
      {pieces.map((piece) => {
        const { card, seat, ...stance } = piece;
        const figure = figureOrStandIn(figures[card]);
        const colour = seat === undefined ? undefined : seatColour(seat);
        const kind = piece === animated ? animation?.motion : undefined;
        const motion = playing && kind ? { kind, id: playing.id, duration: playing.duration } : undefined;
        return (
          <Miniature key={card} figure={figure} colour={colour} motion={motion} faded={piece === villain && inTheWay} {...stance}>
            {colour && seat === view.turn?.seat && !view.fight && <TurnMarker figure={figure} colour={colour} />}
          </Miniature>
        );
      })}
      <Markers />
      <Floaters latest={floater} />
    </>
  );
}
