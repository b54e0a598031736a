// D41. Chests, levers and shrines.
import { at } from '#main/engine/list.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { edgeMask, type Side, type Square } from '#shared/games/dungeon/squares.ts';
import { announce, befall } from './pieces.ts';
import { adventureOf, layoutOf, next, type Play, type Position } from './play.ts';
import { isAtHand, spawnSquare } from './space.ts';
import type { Hero } from './state.ts';

/** The middle of a tile is always floor. */
const PLACES = [10, 9, 6, 5];

/** It stands where no monster appears and no other stands, if the tile has room. */
export function furnish(play: Play, card: CardId, tile: number): void {
  const { furnishings } = play.state;
  const taken = [spawnSquare(play, tile), ...furnishings.map(({ square }) => square)];
  const square = PLACES.map((place) => tile * 16 + place).find((each) => !taken.includes(each));
  if (square === undefined) return;
  furnishings.push({ card, square, used: false });
  play.referee.report({ type: 'furnished', card });
}

/** Whether a tile joined to this edge lies behind a door that hides something. */
export const hidesRoom = (position: Position, from: number, side: Side): boolean =>
  adventureOf(position).doors === true &&
  (at(position.state.tiles, from).doorway & edgeMask(side)) !== 0 &&
  position.world.piles(adventureOf(position)).hidden.length > 0;

/** None comes twice until each has come. */
export function furnishHiddenRoom(play: Play, tile: number): void {
  const { hidden } = play.world.piles(adventureOf(play));
  const unseen = hidden.filter((card) => !play.state.furnishings.some((each) => each.card === card));
  furnish(play, play.referee.roll(unseen.length > 0 ? unseen : hidden), tile);
}

/** The ways to use what is on or beside a square. */
export function operations(position: Position, from: Square, mayAttack: boolean): DungeonAction[] {
  const actions: DungeonAction[] = [];
  for (const [furnishing, { card, square, used }] of position.state.furnishings.entries())
    if (!used && isAtHand(layoutOf(position), from, square) && (mayAttack || !position.world.the(card, 'furnishing').takesAttack))
      actions.push({ type: 'operate', card, furnishing });
  return actions;
}

export function operate(play: Play, hero: Hero, index: number): void {
  const furnishing = at(play.state.furnishings, index);
  const { card } = furnishing;
  furnishing.used = true;
  play.referee.report({ type: 'operated', seat: hero.seat, card });
  next(play, { step: 'judge' });
  announce(play, 'operated', hero);
  befall(play, hero.seat, card, play.world.the(card, 'furnishing').effects);
}
