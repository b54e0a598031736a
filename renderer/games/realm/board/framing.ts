import type { Framing } from '#renderer/play/board/props.ts';
import type { Shown } from '#renderer/play/playback.ts';
import { extentOf } from '#renderer/table/figures/extent.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { distance } from '#shared/hex.ts';
import { errands, placesOf } from '../goal/places.ts';
import { useLibrary, useRealm, useSelection } from '../state.ts';
import { animationOf } from './animations.ts';
import { standingPoint, useLand } from './ground.ts';
import type { Piece } from './placement.ts';
import { usePieces } from './usePieces.ts';

/** A quest's place within this many hexes of the hero is kept clear of the panels. */
const NEAR = 3;

/** For each of the viewer's errands that is near, its nearest hex. */
function errandsNear(board: Board, here: Hex): Hex[] {
  const away = (hex: Hex) => distance(board.cell(hex).at, board.cell(here).at);
  return errands().flatMap((card) =>
    placesOf(card)
      .filter((hex) => away(hex) <= NEAR)
      .toSorted((a, b) => away(a) - away(b))
      .slice(0, 1),
  );
}

function subjectOf(board: Board, { view: before, playing, decision, advice }: Shown<Realm>, pieces: Piece[]): Framing['subject'] {
  const view = playing?.view ?? before;
  const figuresOf = (...cards: (CardId | undefined)[]) =>
    pieces.flatMap(({ card, marker, at }) => (marker === undefined && cards.includes(card) ? { at } : []));
  const groundOf = (...hexes: (Hex | null)[]) => hexes.flatMap((hex) => (hex === null ? [] : { at: standingPoint(board, hex) }));
  const fighting = figuresOf(...(view.fight?.sides.map(({ card }) => card) ?? []));
  if (playing) {
    const { event } = playing;
    const [actor] = figuresOf(animationOf(event, view)?.card ?? ('seat' in event ? view.heroes[event.seat]?.id : undefined));
    return { actor, others: [...fighting, ...groundOf(...('hex' in event ? [event.hex] : 'hexes' in event ? event.hexes : []))] };
  }
  if (!decision?.actions.length) return {};
  const own = figuresOf(view.heroes[decision.seat]?.id);
  // A market is chosen on a panel that covers the table, and leaves no corner worth fitting the cities into.
  if (own.length === 0 || decision.prompt.ask === 'market') return { wide: true };
  // Places to choose among may lie anywhere on the map, and the question is about them.
  const routes = advice?.routes ?? [];
  if (routes.length > 0 && routes.every(({ path }) => path.length === 0)) return { others: own };
  const waiting = view.fight && !fighting.some(({ at }) => at === own[0]?.at);
  const here = view.heroes[decision.seat]?.hex ?? null;
  const near = decision.prompt.ask === 'turn' && here !== null ? errandsNear(board, here) : [];
  return { actor: waiting ? fighting[0] : own[0], others: [...fighting, ...groundOf(...near)] };
}

/** The figures as the pointer meets them. */
export const pickable = (pieces: Piece[]): Framing['pieces'] =>
  pieces.map((piece) => ({ cell: piece.hex, at: piece.at, height: extentOf(piece).height }));

export function useFraming(): Framing {
  const { grid, bounds } = useLand();
  const { board } = useLibrary();
  const scene = useRealm((shown) => shown);
  const pieces = usePieces();
  return {
    grid,
    bounds,
    pieces: pickable(pieces),
    subject: subjectOf(board, scene, pieces),
    glanceAt: useSelection(({ pointed }) => pointed),
  };
}
