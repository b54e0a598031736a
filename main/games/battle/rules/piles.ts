import { draw } from '#main/engine/deck.ts';
import { copiesOf, remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Pile } from '#shared/games/battle/events.ts';
import { type Play, type Position, sideOf } from './play.ts';

export const handOf = (position: Position, seat: Seat, pile: Pile): string[] =>
  sideOf(position, seat)[pile === 'lore' ? 'loreHand' : 'commandHand'];
const deckOf = (position: Position, seat: Seat, pile: Pile) =>
  pile === 'lore' ? sideOf(position, seat).loreDeck : position.state.commands;

/** B11 */
export function drawCards(play: Play, seat: Seat, pile: Pile, count: number): void {
  for (let drawn = 0; drawn < count; drawn++) {
    const card = draw(deckOf(play, seat, pile), play.referee, { type: 'reshuffled', seat, pile });
    if (card === undefined) return;
    handOf(play, seat, pile).push(card);
    play.referee.report({ type: 'drew', seat, pile }, { seat, event: { type: 'drew', seat, pile, card } });
  }
}

/** Discards lie face up. */
export function spend(play: Play, seat: Seat, pile: Pile, card: string): void {
  const { discards } = deckOf(play, seat, pile);
  const { shown } = sideOf(play, seat);
  remove(handOf(play, seat, pile), card);
  discards.push(card);
  if (pile === 'lore' && copiesOf(discards, card) > copiesOf(shown, card)) shown.push(card);
}

export function discard(play: Play, seat: Seat, pile: Pile, card: string): void {
  spend(play, seat, pile, card);
  play.referee.report({ type: 'discarded', seat, pile, card });
}
