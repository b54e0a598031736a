import { perContent } from '#renderer/play/lookUp.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import type { Figure } from '#shared/figure.ts';
import { finder } from '#shared/finder.ts';
import type { Card, Warband } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { type ArenaContent, allCards } from '#shared/games/arena/content.ts';
import { type Twist, twistCard } from '#shared/games/arena/twists.ts';
import { useContent } from './state.ts';

export interface Library {
  content: ArenaContent;
  card(id: CardId): Card;
  /** The twist that a card in an event or a prompt stands for, if it does. */
  twist(card: CardId): Twist | undefined;
  warband(id: string): Warband;
  /** Undefined for a universal card. */
  ownerOf(id: CardId): Warband | undefined;
  figure(id: CardId, inspired?: boolean): Figure;
  leader(warband: string): Figure;
}

export const libraryOf = perContent((content: ArenaContent): Library => {
  const owners = new Map(
    content.warbands.flatMap((warband) => [...warband.fighters, ...warband.cards].map(({ id }) => [id, warband])),
  );
  const library: Library = {
    content,
    card: finder(allCards(content)),
    twist: (card) => content.twists.find(({ id }) => twistCard(id) === card),
    warband: finder(content.warbands),
    ownerOf: (id) => owners.get(id),
    figure: (id, inspired) => figureOrStandIn((inspired && content.figures[id]?.inspired) || content.figures[id]?.plain),
    leader: (warband) => library.figure(library.warband(warband).fighters.find(({ leader }) => leader)?.id ?? ''),
  };
  return library;
});

export const useLibrary = (): Library => libraryOf(useContent());
