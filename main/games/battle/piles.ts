import type { Seat } from '../../../shared/game';
import type { Pile } from '../../../shared/games/battle/events';
import { draw } from '../../engine/deck';
import { copiesOf, remove } from '../../engine/list';
import { type Play, type Reading, sideOf } from './play';

export const handOf = (reading: Reading, seat: Seat, pile: Pile): string[] =>
  sideOf(reading, seat)[pile === 'lore' ? 'loreHand' : 'commandHand'];
const deckOf = (reading: Reading, seat: Seat, pile: Pile) =>
  pile === 'lore' ? sideOf(reading, seat).loreDeck : reading.state.commands;

/** B11 */
export function drawCards(play: Play, seat: Seat, pile: Pile, count: number): void {
  for (let drawn = 0; drawn < count; drawn++) {
    const card = draw(deckOf(play, seat, pile), play.table, { type: 'reshuffled', seat, pile });
    if (card === undefined) return;
    handOf(play, seat, pile).push(card);
    play.table.report({ type: 'drew', seat, pile }, { seat, event: { type: 'drew', seat, pile, card } });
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
  play.table.report({ type: 'discarded', seat, pile, card });
}
