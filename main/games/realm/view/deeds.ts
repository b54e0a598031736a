import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import type { Seat } from '#shared/game.ts';
import { LENGTHS } from '#shared/games/realm/calendar.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { type AssetKind, ATTRIBUTES, type Attribute, COLOURS, PERSONAL_KINDS } from '#shared/games/realm/constants.ts';
import { allCards } from '#shared/games/realm/content.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  /** The type of the foe's card. */
  against?: Card['type'];
  /** R61: the friends who join a fight. */
  sharedWith?: Seat[];
  /** A skill's. */
  attribute?: Attribute;
  /** An asset's. */
  sort?: AssetKind;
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
  gainedAsset: { sort: PERSONAL_KINDS },
  foreshadowed: {},
  caught: {},
  accused: { right: 'boolean' },
  victim: {},
  burnt: {},
  rebuilt: {},
  destroyed: { kind: 'id' },
  fightBegan: { against },
  fightEnded: { against, result: ['won', 'lost', 'retreated', 'foeFled'], rounds: 'number', dealt: 'number', taken: 'number' },
  attacked: { side: 'number', damage: 'number' },
} satisfies DeedEvents<RealmEvent, Notes>;

/** R61: as a fight begins, each friend who joins it lends a token. */
function lendersAfter(log: RealmEvent[], index: number): Seat[] {
  const event = log[index + 1];
  return event?.type === 'lent' ? [event.seat, ...lendersAfter(log, index + 1)] : [];
}

export const deeds: DeedKit<State, Realm> = {
  events,
  match: {
    fields: { length: LENGTHS, together: 'boolean', generated: 'boolean', scars: 'number' },
    of: ({ length, together, landSeed, burnt = [] }) => ({
      length,
      together,
      generated: landSeed !== undefined,
      scars: burnt.length,
    }),
  },
  notes(content, log) {
    const cards = new Map(allCards(content).map((card) => [card.id, card]));
    let friends: Seat[] = [];
    return log.map((event, index): Notes | undefined => {
      if (event.type === 'fightBegan') friends = lendersAfter(log, index);
      if (event.type === 'fightBegan' || event.type === 'fightEnded')
        return { against: cards.get(event.foe)?.type, sharedWith: friends };
      const card = event.type === 'learned' || event.type === 'gainedAsset' ? cards.get(event.card) : undefined;
      if (card?.type === 'asset') return { sort: card.kind };
      return card?.type === 'skill' ? { attribute: card.attribute } : undefined;
    });
  },
};
