import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Seat } from '#shared/game.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { useLibrary, useRealm } from '../state.ts';

export interface HeldQuest {
  card: CardId;
  seat: Seat;
  /** Anywhere here will do. */
  hexes: Hex[];
}

/** R62: a contested quest is marked for each who races for it. */
const questsOf = ({ quests, contests }: HeroView) => (contests === null ? quests : [...quests, contests]);

/** Every hero's quests, with their places. The list stays the same object until a quest is taken or ended. */
export function useHeldQuests(): HeldQuest[] {
  const library = useLibrary();
  const cards = useRealm(useShallow(({ view }) => view.heroes.flatMap(questsOf)));
  const seats = useRealm(useShallow(({ view }) => view.heroes.flatMap((hero, seat) => questsOf(hero).map(() => seat))));
  return useMemo(
    () =>
      cards.map((card, index) => {
        const quest = library.card(card);
        const hexes = quest.type === 'quest' ? library.board.places.get(quest.place) : undefined;
        return { card, seat: seats[index] ?? 0, hexes: hexes ?? [] };
      }),
    [library, cards, seats],
  );
}
