import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { at, remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import {
  type CampAction,
  type DungeonCampaign,
  forSale,
  goldOf,
  hasRoom,
  itemsOf,
  priceOf,
  resaleOf,
  stockSchema,
} from '#shared/games/dungeon/campaign.ts';
import type { Member } from '#shared/games/dungeon/content.ts';
import { alternativesTo, nextRung, powersOf, unlearnt } from '#shared/games/dungeon/training.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { addGold, buy, giveItem, stashItem, takeItem, unownedItems } from './belongings.ts';

export type DungeonCamp = Camp<Dungeon, DungeonCampaign>;
export type DungeonCampKit = CampKit<Dungeon, DungeonCampaign>;

/** D43. */
function lessons({ content, carried }: DungeonCamp, member: Member, seat: Seat): CampAction[] {
  const rung = nextRung(content, member);
  if (!rung || rung.renown > carried.renown || rung.fee > goldOf(carried)) return [];
  const train = { type: 'train', seat, level: rung.level } as const;
  const powers = unlearnt(content, member, rung.kind);
  return powers.length > 0 ? powers.map((card) => ({ ...train, card })) : [train];
}

/** D44. */
const swaps = ({ content }: DungeonCamp, member: Member, seat: Seat): CampAction[] =>
  powersOf(content, member).flatMap((old) =>
    alternativesTo(content, member, old).map((card) => ({ type: 'swap', seat, card, old }) as const),
  );

/** D34, D36, D43, D44. */
export const camp: Omit<DungeonCampKit, 'normal'> = {
  stockSchema,
  bySeat: true,

  lay(party, { items, upTo = Infinity, wares = [] }, random) {
    const { purse } = party.carried.options;
    // D35. It is what a shop of format 1 had left.
    const left = purse?.stock;
    delete purse?.stock;
    const unowned = unownedItems(party);
    const drawable = unowned.filter((card) => !wares.includes(card) && priceOf(party.content, card) <= upTo);
    const drawn = random.shuffle(drawable).slice(0, items);
    return { items: left ?? [...wares.filter((card) => unowned.includes(card)), ...drawn] };
  },

  actions(visited) {
    const { content, carried, offers, stock } = visited;
    const affordable = forSale(carried, stock).filter((card) => priceOf(content, card) <= goldOf(carried));
    const owned = itemsOf(carried);
    const own = carried.options.party.flatMap((member, seat): CampAction[] => {
      const { items = [] } = member;
      const gifts = hasRoom(content, member) ? owned.filter((card) => !items.includes(card)) : [];
      return [
        ...affordable.map((card) => ({ type: 'buy', seat, card }) as const),
        ...gifts.map((card) => ({ type: 'give', seat, card }) as const),
        ...(content.growth ? items : []).map((card) => ({ type: 'stash', card }) as const),
        ...(content.growth && offers.training ? [...lessons(visited, member, seat), ...swaps(visited, member, seat)] : []),
      ];
    });
    return [...own, ...(offers.buys ? owned : []).map((card) => ({ type: 'sell', card }) as const)];
  },

  apply(visited, action) {
    const { content, carried, stock } = visited;
    const { party } = carried.options;
    switch (action.type) {
      case 'buy':
        buy(visited, action);
        return remove(stock.items, action.card);
      case 'give':
        return giveItem(visited, at(party, action.seat), action.card);
      case 'stash':
        return stashItem(carried, action.card);
      case 'sell':
        addGold(carried, resaleOf(content, action.card));
        takeItem(carried, action.card);
        stock.items = [...stock.items.filter((each) => each !== action.card), action.card];
        return;
      case 'train': {
        const member = at(party, action.seat);
        addGold(carried, -(nextRung(content, member)?.fee ?? 0));
        member.powers = powersOf(content, member).concat(action.card ?? []);
        member.level = action.level;
        return;
      }
      case 'swap': {
        const member = at(party, action.seat);
        member.powers = powersOf(content, member).map((each) => (each === action.old ? action.card : each));
      }
    }
  },
};
