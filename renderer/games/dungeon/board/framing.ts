import { useMemo } from 'react';
import type { Framing } from '#renderer/play/board/props.ts';
import type { Shown } from '#renderer/play/playback.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { useDungeon, useSelection, useView } from '../state.ts';
import { animationOf, heroKey } from './animations.ts';
import { type Piece, usePieces } from './placement.ts';
import { boundsOf, edgePoint, gridOf, squarePoint, tilePoint } from './places.ts';

/** In squares. A hero's choice seldom turns on anyone farther away. */
const NEAR = 7;
/** In squares. The other heroes are kept clear of the panels from farther off, where there is room. */
const PARTY = 12;
/** So many pieces within so many squares of a hero, itself among them, are a crowd. */
const CROWD = { pieces: 4, squares: 3.2 };

function subjectOf({ view, playing, decision }: Shown<Dungeon>, pieces: Piece[]): Framing['subject'] {
  const { tiles } = playing?.view ?? view;
  const placesOf = (key: string | undefined) => pieces.flatMap((piece) => (piece.key === key ? { at: piece.at } : []));
  if (playing) {
    const { of, facing, path = [] } = animationOf(playing.event) ?? {};
    const laid = tiles.slice(view.tiles.length).map(tilePoint);
    const corners = laid.flatMap((middle) => [-1.5, 1.5].map((step) => middle.clone().add({ x: step, y: 0, z: step })));
    const points = [...path.map((square) => squarePoint(tiles, square)), ...corners];
    return { actor: placesOf(of)[0], others: [...placesOf(facing), ...points.map((at) => ({ at }))] };
  }
  if (!decision?.actions.length) return {};
  const { seat, prompt, actions } = decision;
  const [actor] = placesOf(heroKey(seat));
  const own = tiles[tileOf(view.heroes[view.active]?.square ?? 0)];
  return {
    actor,
    close: pieces.filter(({ at }) => actor && at.distanceTo(actor.at) < CROWD.squares).length >= CROWD.pieces,
    others: [
      ...pieces.flatMap(({ at, seat: hero }) =>
        actor && at.distanceTo(actor.at) < (hero === undefined ? NEAR : PARTY) ? { at } : [],
      ),
      ...placesOf(heroKey(prompt.hero ?? seat)),
      ...actions.flatMap((action) => (own && action.type === 'side' ? { at: edgePoint(own, action.side, 1.5) } : [])),
    ],
  };
}

export function useFraming(): Framing {
  const { tiles } = useView();
  const pieces = usePieces();
  const scene = useDungeon((shown) => shown);
  return {
    ...useMemo(() => ({ grid: gridOf(tiles), bounds: widened(boundsOf(tiles), 0.9) }), [tiles]),
    grows: true,
    subject: subjectOf(scene, pieces),
    glanceAt: useSelection(({ pointed }) => pointed),
    pieces: pieces.map(({ square, at, height }) => ({ cell: square, at, height })),
  };
}
