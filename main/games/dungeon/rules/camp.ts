import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { at, remove } from '#main/engine/list.ts';
import {
  type CampAction,
  type DungeonCampaign,
  forSale,
  goldOf,
  priceOf,
  resaleOf,
  stockSchema,
} from '#shared/games/dungeon/campaign.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent, Member } from '#shared/games/dungeon/content.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { idsOf } from '#shared/id.ts';
import { addGold, buy, takeItem, unownedItems } from './belongings.ts';

export type DungeonCamp = Camp<Dungeon, DungeonCampaign>;
export type DungeonCampKit = CampKit<Dungeon, DungeonCampaign>;

const feeIn = ({ growth }: DungeonContent) => growth?.levels[0]?.fee ?? 0;
const printedOf = ({ heroes }: DungeonContent, { hero }: Member) => heroes.find(({ id }) => id === hero);
const powersOf = (content: DungeonContent, member: Member): CardId[] => member.powers ?? printedOf(content, member)?.pick ?? [];

/** D21, D36. The daily powers that a hero could gain with level 2. */
function lessonsFor(content: DungeonContent, member: Member): CardId[] {
  if (member.level === 2) return [];
  const known = [printedOf(content, member)?.fixed, ...powersOf(content, member)];
  return idsOf(content.powers.filter(({ id, hero, kind }) => hero === member.hero && kind === 'daily' && !known.includes(id)));
}

/** D34, D36. */
export const camp: Omit<DungeonCampKit, 'normal'> = {
  stockSchema,
  bySeat: true,

  lay(party, { items, wares = [] }, random) {
    const { purse } = party.carried.options;
    // D35. It is what a shop of format 1 had left.
    const left = purse?.stock;
    delete purse?.stock;
    const unowned = unownedItems(party);
    const drawn = random.shuffle(unowned.filter((card) => !wares.includes(card))).slice(0, items);
    return { items: left ?? [...wares.filter((card) => unowned.includes(card)), ...drawn] };
  },

  actions({ content, carried, offers: { buys, training }, stock }) {
    const gold = goldOf(carried);
    const affordable = forSale(carried, stock).filter((card) => priceOf(content, card) <= gold);
    return carried.options.party.flatMap((member, seat) => {
      const each = (type: CampAction['type'], cards: CardId[] = []) => cards.map((card) => ({ type, seat, card }));
      return [
        ...each('buy', affordable),
        ...each('train', training && feeIn(content) <= gold ? lessonsFor(content, member) : []),
        ...each('sell', buys ? member.items : []),
      ];
    });
  },

  apply(visited, action) {
    const { content, carried, stock } = visited;
    const { type, seat, card } = action;
    if (type === 'buy') {
      buy(visited, action);
      remove(stock.items, card);
    } else if (type === 'sell') {
      addGold(carried, resaleOf(content, card));
      takeItem(carried, card);
      stock.items = [...stock.items.filter((each) => each !== card), card];
    } else {
      const member = at(carried.options.party, seat);
      addGold(carried, -feeIn(content));
      member.powers = [...powersOf(content, member), card];
      member.level = 2;
    }
  },
};
