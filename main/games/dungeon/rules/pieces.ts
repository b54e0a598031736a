// Heroes and foes as the card language's pieces.

import { resolveEffects } from '#main/engine/cards/steps.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, MOST_HEROES } from '#shared/games/dungeon/constants.ts';
import type { Effect, Moment } from '#shared/games/dungeon/language.ts';
import { isAwaited } from './in-play.ts';
import type { DungeonCards } from './play.ts';
import { foePiece, foeWith, heroAt, type Play, type Position } from './play.ts';
import type { Foe, Hero } from './state.ts';
import type { Step } from './steps.ts';
import { ANSWERS } from './traits.ts';

export type Piece = Hero | Foe;
export const isHero = (piece: Piece): piece is Hero => 'seat' in piece;

export const pieceId = (piece: Piece): number => (isHero(piece) ? piece.seat : foePiece(piece.id));
export const pieceWith = (position: Position, id: number): Piece | undefined =>
  id < MOST_HEROES ? position.state.heroes[id] : foeWith(position, id - MOST_HEROES);

/** A card's effects happen to one hero, the "you" of its text. `foe` is the one that it has just hit. */
export const heroScope = (seat: Seat, card: CardId, foe?: Foe): Scope =>
  scopeOf(seat, card, seat, seat, foe ? pieceId(foe) : null);

/** The hero who acts and chooses for an effect: its target, its card's holder, or else its player's. */
export function actorIn(position: Position, { seat, self, target }: Scope): Hero {
  const hero = (id: number | null) => (id === null ? undefined : position.state.heroes[id]);
  return hero(target) ?? hero(self) ?? heroAt(position, seat);
}

/** Puts a card's effects on a hero before all that is pending. */
export function befall(play: Play, seat: Seat, card: CardId, effects: readonly Effect[] | undefined, foe?: Foe): void {
  if (effects?.length) resolveEffects(play, heroScope(seat, card, foe), effects);
}

const occasionOf = ({ state }: Position, piece: Piece, other?: Piece) => ({
  seat: isHero(piece) ? piece.seat : state.turn.seat,
  target: pieceId(piece),
  other: other && pieceId(other),
});

/** The steps of the triggers that wait for a moment of this piece's. */
export const triggered = (play: Play, moment: Moment, piece: Piece, other?: Piece): Step[] =>
  isAwaited(play, ANSWERS[moment]) ? play.world.abilities.triggered(play, moment, occasionOf(play, piece, other)) : [];

/** Puts those steps before all that is pending. */
export function announce(play: Play, moment: Moment, piece: Piece, other?: Piece): void {
  if (isAwaited(play, ANSWERS[moment])) play.world.abilities.trigger(play, moment, occasionOf(play, piece, other));
}

/** How much of something is left to happen to a piece, once cards have prevented what they can. */
export const unprevented = (play: Play, of: DungeonCards['replaceable'], piece: Piece, n = 1): number =>
  n > 0 && isAwaited(play, ANSWERS.instead) ? play.world.abilities.instead(play, of, occasionOf(play, piece), n) : n;
