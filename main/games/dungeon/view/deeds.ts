import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import type { Card, CardOf } from '#shared/games/dungeon/cards.ts';
import { CONDITIONS } from '#shared/games/dungeon/constants.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  /** Of the event's card. */
  cardType?: Card['type'];
  power?: CardOf<'power'>['kind'];
}

const foe = { card: 'id', cardType: ['monster', 'villain', 'fixture'] } as const;

const events = {
  tile: {},
  door: { tile: 'number' },
  disabled: {},
  encounter: {},
  cancelled: {},
  used: { power: ['atWill', 'daily', 'utility'] },
  hurt: { n: 'number' },
  afflicted: { condition: CONDITIONS },
  down: {},
  surged: {},
  levelled: {},
  captiveHurt: {},
  foeHurt: { ...foe, n: 'number' },
  slain: foe,
} satisfies DeedEvents<DungeonEvent, Notes>;

export const deeds: DeedKit<State, Dungeon> = {
  events,
  notes(content, log) {
    const cards = new Map(allCards(content).map((card) => [card.id, card]));
    return log.map((event): Notes | undefined => {
      const card = 'card' in event && event.card ? cards.get(event.card) : undefined;
      return card && { cardType: card.type, power: card.type === 'power' ? card.kind : undefined };
    });
  },
};
