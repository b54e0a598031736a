// What cards act on. As a piece, a hero goes by its seat, and the villain and the markers by the numbers after the seats.
import type { Marker } from '#main/engine/cards/markers.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import { markerCard } from '#shared/games/realm/scenario.ts';
import type { Hero, State } from './state.ts';

export type Piece = Hero | State['villain'] | Marker;

export const VILLAIN = 4;
const FIRST_MARKER = 5;

export const isHero = (piece: Piece): piece is Hero => 'seat' in piece;
export const isMarker = (piece: Piece): piece is Marker => 'cell' in piece;

export const idOf = (piece: Piece): number => (isHero(piece) ? piece.seat : isMarker(piece) ? FIRST_MARKER + piece.id : VILLAIN);
export const hexUnder = (piece: Piece): Hex | null => (isMarker(piece) ? piece.cell : piece.hex);

export function pieceOf({ heroes, villain, markers }: State, id: number): Piece | undefined {
  if (id < VILLAIN) return heroes[id];
  return id === VILLAIN ? villain : markers.find((marker) => FIRST_MARKER + marker.id === id);
}

/** Of a marker, or the villain's card, as it acts on a hero. */
export const markerScope = (marker: Marker, hero?: Hero): Scope =>
  scopeOf(hero?.seat ?? HOUSE, markerCard(marker.kind), idOf(marker), hero?.seat ?? idOf(marker));
export const villainScope = (card: CardId, hero?: Hero): Scope =>
  scopeOf(hero?.seat ?? HOUSE, card, VILLAIN, hero?.seat ?? VILLAIN);
