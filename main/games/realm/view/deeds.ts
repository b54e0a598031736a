import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { ATTRIBUTES, type Attribute, COLOURS } from '#shared/games/realm/constants.ts';
import { allCards } from '#shared/games/realm/content.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  /** The type of the foe's card. */
  against?: Card['type'];
  /** A skill's. */
  attribute?: Attribute;
}

const against = ['enemy', 'villain', 'hero'] as const;

const events = {
  moved: {},
  rested: {},
  defeated: {},
  adventured: { colour: COLOURS },
  bought: { gold: 'number' },
  traded: {},
  learned: { attribute: ATTRIBUTES },
  lore: { change: 'number' },
  questDone: {},
  destroyed: { kind: 'id' },
  fightBegan: { against },
  fightEnded: { against, result: ['won', 'lost', 'retreated', 'foeFled'], rounds: 'number', dealt: 'number', taken: 'number' },
  attacked: { side: 'number', damage: 'number' },
} satisfies DeedEvents<RealmEvent, Notes>;

export const deeds: DeedKit<State, Realm> = {
  events,
  notes(content, log) {
    const cards = new Map(allCards(content).map((card) => [card.id, card]));
    return log.map((event): Notes | undefined => {
      if (event.type === 'fightBegan' || event.type === 'fightEnded') return { against: cards.get(event.foe)?.type };
      const card = event.type === 'learned' ? cards.get(event.card) : undefined;
      return card?.type === 'skill' ? { attribute: card.attribute } : undefined;
    });
  },
};
