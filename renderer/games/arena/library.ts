import { createContext, use } from 'react';
import type { Figure } from '../../../shared/figure';
import type { Card, Warband } from '../../../shared/games/arena/cards';
import { type ArenaContent, allCards } from '../../../shared/games/arena/content';
import type { CardId } from '../../../shared/games/arena/words';
import { figureOrStandIn } from '../../table/figures/standIn';

export interface Library {
  content: ArenaContent;
  card(id: CardId): Card;
  warband(id: string): Warband;
  /** Undefined for a universal card. */
  ownerOf(id: CardId): Warband | undefined;
  figure(id: CardId, inspired?: boolean): Figure;
  leader(warband: string): Figure;
}

function found<Thing>(thing: Thing | undefined, id: string): Thing {
  if (!thing) throw new Error(`there is nothing called ${id}`);
  return thing;
}

const libraries = new WeakMap<ArenaContent, Library>();

export function libraryOf(content: ArenaContent): Library {
  const known = libraries.get(content);
  if (known) return known;
  const cards = new Map(allCards(content).map((card) => [card.id, card]));
  const owners = new Map(
    content.warbands.flatMap((warband) => [...warband.fighters, ...warband.cards].map(({ id }) => [id, warband])),
  );
  const library: Library = {
    content,
    card: (id) => found(cards.get(id), id),
    warband: (id) =>
      found(
        content.warbands.find((warband) => warband.id === id),
        id,
      ),
    ownerOf: (id) => owners.get(id),
    figure: (id, inspired) => figureOrStandIn(content.figures[id]?.[inspired ? 'inspired' : 'plain']),
    leader: (warband) => library.figure(library.warband(warband).fighters.find(({ leader }) => leader)?.id ?? ''),
  };
  libraries.set(content, library);
  return library;
}

/** Cards are shown both at the table and before it is laid, so their content comes from above. */
export const Content = createContext<ArenaContent | null>(null);
export const useLibrary = (): Library => libraryOf(found(use(Content) ?? undefined, 'content'));
