import { remove } from '#main/engine/list.ts';
import type { FaultData } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, DECK_SIZE, type DeckName } from '#shared/games/arena/constants.ts';
import { type ArenaContent, type DeckList, deckOf } from '#shared/games/arena/content.ts';
import { type Play, playerAt } from './play.ts';

/** A4: every reason why a deck is illegal. */
export function deckFaults(content: ArenaContent, { warband, cards }: DeckList): FaultData[] {
  const own = content.warbands.find(({ id }) => id === warband);
  if (!own) return [{ code: 'unknownWarband', values: { warband } }];
  const allowed = new Map([...own.cards, ...content.universal].map((card) => [card.id, card]));
  const faults: FaultData[] = [];
  const fault = (code: string, values: FaultData['values']) => faults.push({ code, values });
  const counts = { objectives: 0, power: 0, gambits: 0, unknown: 0 };
  for (const id of new Set(cards)) {
    const card = allowed.get(id);
    if (card) counts[deckOf(card)]++;
    else if (content.warbands.some((other) => other.cards.some((each) => each.id === id))) fault('foreignCard', { card: id });
    else counts.unknown++;
    if (card?.type === 'gambit') counts.gambits++;
    if (card && cards.indexOf(id) !== cards.lastIndexOf(id)) fault('cardTwice', { card: id });
  }
  const { objectives, power, gambits, unknown } = counts;
  if (unknown > 0) fault('unknownCards', { count: unknown });
  if (objectives < DECK_SIZE.objectives) fault('fewObjectives', { count: DECK_SIZE.objectives - objectives });
  if (objectives > DECK_SIZE.objectives) fault('manyObjectives', { count: objectives - DECK_SIZE.objectives });
  if (power < DECK_SIZE.power) fault('fewPowerCards', { count: DECK_SIZE.power - power });
  if (2 * gambits > power) fault('manyGambits', { count: 2 * gambits - power });
  return faults;
}

/** A4: an empty deck gives nothing, and is never reshuffled. */
export function draw(play: Play, seat: Seat, deck: DeckName, wanted: number): void {
  const piles = playerAt(play, seat)[deck];
  const count = Math.min(wanted, piles.cards.length);
  if (count <= 0) return;
  const cards = piles.cards.splice(-count).reverse();
  piles.hand.push(...cards);
  play.referee.reveal();
  play.referee.report({ type: 'drew', seat, deck, count }, { seat, event: { type: 'drew', seat, deck, count, cards } });
}

export function discard(play: Play, seat: Seat, cards: CardId[]): void {
  const { objectives, power } = playerAt(play, seat);
  for (const card of cards) {
    const piles = objectives.hand.includes(card) ? objectives : power;
    remove(piles.hand, card);
    piles.discards.push(card);
  }
  play.referee.report({ type: 'discarded', seat, cards });
}
