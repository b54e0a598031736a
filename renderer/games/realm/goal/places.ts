import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import { villainPath } from '#shared/games/realm/scenario.ts';
import { libraryOf, realmNow, scenarioOf } from '../state.ts';

/** The hexes that a card sends a hero to: a quest's place, the buyers of goods, or where the villain is or will rise. */
export function placesOf(id: CardId): Hex[] {
  const shown = realmNow();
  const { board, card: cardOf } = libraryOf(shown);
  const card = cardOf(id);
  if (card.type === 'villain') {
    const { hex } = shown.view.villain;
    const scenario = scenarioOf(shown);
    return hex !== null ? [hex] : scenario.appearsIf ? [] : villainPath(board, scenario).slice(0, 1);
  }
  const at = card.type === 'quest' ? card : card.type === 'asset' ? card.trade?.at : undefined;
  if (typeof at === 'string') return board.cells.filter(({ site }) => site?.kind === at).map(({ hex }) => hex);
  return (at && board.places.get(at.place)) ?? [];
}

/** The cards that give the viewer somewhere to go. */
export function errands(): CardId[] {
  const { view, viewer } = realmNow();
  const { quests = [], assets = [], contests } = view.heroes[viewer] ?? {};
  const cards = [
    view.villain.card,
    ...quests,
    ...(contests ? [contests] : []),
    ...view.storyQuests.map(({ card }) => card),
    ...assets,
  ];
  return cards.filter((card) => placesOf(card).length > 0);
}
