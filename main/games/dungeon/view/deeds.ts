import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import type { Card, CardOf } from '#shared/games/dungeon/cards.ts';
import { type CardId, CONDITIONS } from '#shared/games/dungeon/constants.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  /** Of the event's card. */
  cardType?: Card['type'];
  power?: CardOf<'power'>['kind'];
  /** The card that last acted, such as the power that slew a monster. */
  by?: CardId;
  /** Of the adventure, as it ends. */
  sideGoal?: boolean;
  surges?: number;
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
  slain: { ...foe, by: 'id' },
  operated: { card: 'id' },
  over: { sideGoal: 'boolean', surges: 'number' },
} satisfies DeedEvents<DungeonEvent, Notes>;

/** The events that name the card whose effects follow. */
const CAUSES: DungeonEvent['type'][] = [
  'used',
  'operated',
  'gained',
  'encounter',
  'trapActs',
  'twistActs',
  'tactic',
  'cardActed',
];

export const deeds: DeedKit<State, Dungeon> = {
  events,
  match: {
    fields: { heroLevel: 'number', depth: 'number' },
    of: ({ party, flags }) => ({ heroLevel: Math.min(...party.map(({ level = 1 }) => level)), depth: flags?.depth ?? 0 }),
  },
  notes(content, log, { sideGoal, surges }) {
    const cards = new Map(allCards(content).map((card) => [card.id, card]));
    let by: CardId | undefined;
    return log.map((event): Notes | undefined => {
      if (event.type === 'over') return { sideGoal, surges };
      const card = 'card' in event && event.card ? cards.get(event.card) : undefined;
      // A card that only prevents damage acts in the midst of another's blow.
      if (CAUSES.includes(event.type) && !('how' in event && event.how === 'prevented')) by = card?.id;
      return card && { by, cardType: card.type, power: card.type === 'power' ? card.kind : undefined };
    });
  },
};
