import type { CampaignKit } from '#main/engine/campaign.ts';
import { at, sum } from '#main/engine/list.ts';
import { type Carried, carriedSchema } from '#shared/games/dungeon/campaign.ts';
import type { DungeonContent, DungeonOptions, Member } from '#shared/games/dungeon/content.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { Hero, State } from './state.ts';

function member({ powers, treasure }: DungeonContent, { id, level, cards }: Hero): Member {
  const among = (all: { id: string }[]) => cards.slice(1).filter((card) => all.some((each) => each.id === card));
  return { hero: id, level, powers: among(powers), items: among(treasure) };
}

/** D35. The party as it left the shop: the same heroes, also where chance chose them, with what they bought. */
function afterShopping(
  { treasure }: DungeonContent,
  options: DungeonOptions,
  { heroes, purchases, unsold }: State,
): DungeonOptions {
  const party = options.party.map((each, seat): Member => ({ ...each, hero: heroes[seat]?.id }));
  if (!options.purse?.shop) return { ...options, party };
  let { gold } = options.purse;
  for (const { card, seat } of purchases) {
    const buyer = at(party, seat);
    buyer.items = [...(buyer.items ?? []), card];
    gold -= sum(treasure, (each) => (each.type === 'item' && each.id === card ? each.price : 0));
  }
  return { ...options, party, purse: { gold, shop: true, stock: [...unsold] } };
}

export const campaigns: CampaignKit<State, Dungeon, Carried> = {
  schema: carriedSchema,
  ids: (content) => content.campaigns.map(({ id }) => id),
  chapters: (content, id) => content.campaigns.find((campaign) => campaign.id === id)?.adventures,
  begin: (_, options) => ({ options: { ...options, purse: { gold: 0, shop: false } }, losses: 0 }),
  options: (_, { options }, adventure) => ({ ...options, adventure }),

  fold(content, { options, losses }, state, { ending }) {
    if (ending === 'won') {
      const { heroes, gold } = state;
      const party = heroes.map((hero) => member(content, hero));
      return { carried: { options: { ...options, party, purse: { gold, shop: true } }, losses }, verdict: 'onward' };
    }
    // D35.
    const surges = options.harsh && losses === 0 ? Math.max(0, options.surges - 1) : options.surges;
    return {
      carried: { options: { ...afterShopping(content, options, state), surges }, losses: losses + 1 },
      verdict: options.harsh && losses > 0 ? 'lost' : 'again',
    };
  },
};
