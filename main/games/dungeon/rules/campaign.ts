import { z } from 'zod';
import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at, sum } from '#main/engine/list.ts';
import { type Carried, carriedSchema } from '#shared/games/dungeon/campaign.ts';
import type { DungeonContent, DungeonOptions, Member } from '#shared/games/dungeon/content.ts';
import { campaignSchema, type DungeonGraph } from '#shared/games/dungeon/graph.ts';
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

export const campaigns: CampaignKit<State, Dungeon, DungeonGraph & { carried: Carried; stock: unknown; action: never }> = {
  camp: { stockSchema: z.unknown(), lay: () => null, actions: () => [], apply() {}, normal: () => undefined },
  apply() {},
  measures: () => ({}),
  graphSchema: campaignSchema,
  carriedSchema,
  begin: (_, options) => ({ options: { ...options, purse: { gold: 0, shop: false } }, losses: 0 }),
  party: ({ carried }) => carried.options.party.map(({ hero = '' }) => hero),
  options: ({ carried }, { adventure }) => ({ ...carried.options, adventure }),

  fold({ content, carried }, state, { ending }) {
    const { options, losses } = carried;
    const { heroes, gold, counters } = state;
    if (ending === 'won') {
      carried.options = { ...options, party: heroes.map((hero) => member(content, hero)), purse: { gold, shop: true } };
      return { result: 'won', counters };
    }
    // D35.
    const surges = options.harsh && losses === 0 ? Math.max(0, options.surges - 1) : options.surges;
    carried.options = { ...afterShopping(content, options, state), surges };
    carried.losses++;
    return { result: 'lost', counters };
  },
};
