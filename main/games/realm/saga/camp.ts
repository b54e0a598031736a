import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { at, best, must } from '#main/engine/list.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import type { Favour, SagaVerb } from '#shared/games/realm/graph.ts';
import { type CampAction, type RealmCampaign, stockSchema, type Traveller } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { repack, swapsOf } from './packing.ts';

/** None of a hero's means falls below nothing. */
export function give(content: RealmContent, hero: Traveller, { do: means, n }: SagaVerb): void {
  hero.means[means] = Math.max(0, hero.means[means] + n);
  repack(content, hero);
}

/** Room for another card is no use to a hero who leaves none behind. */
function isOfUse({ held, means }: Traveller, favour: Favour): boolean {
  if (favour.do === 'keepAssets') return held.assets.length > means.keepAssets;
  return favour.do !== 'keepSkills' || held.skills.length > means.keepSkills;
}

const purchasesOf = ({ carried, offers, stock }: Camp<Realm, RealmCampaign>) =>
  carried.heroes.flatMap((hero, seat) =>
    offers.favours.flatMap((offer, favour) =>
      offer.price <= hero.means.renown && !stock[seat]?.includes(favour) && isOfUse(hero, offer)
        ? ({ type: 'buy', seat, favour, gives: { do: offer.do, n: offer.n } } as const)
        : [],
    ),
  );

/** To the rule-based player, in gold. */
const WORTHS: Record<Favour['do'], number> = { gold: 1, lore: 3, allies: 4, keepSkills: 4, keepAssets: 6 };

/** R48 */
export const camp: CampKit<Realm, RealmCampaign> = {
  bySeat: true,
  stockSchema,
  lay({ content, carried }) {
    for (const hero of carried.heroes) repack(content, hero);
    return carried.heroes.map(() => []);
  },
  actions: (here) => [
    ...here.carried.heroes.flatMap((hero, seat) =>
      swapsOf(here.content, hero).map(({ card }): CampAction => ({ type: 'keep', seat, card })),
    ),
    ...purchasesOf(here),
  ],
  apply({ content, carried, offers, stock }, action) {
    const hero = at(carried.heroes, action.seat);
    if (action.type === 'keep') {
      const swap = swapsOf(content, hero).find(({ card }) => card === action.card);
      hero.kept = must(swap, 'such card').kept;
      repack(content, hero);
      return;
    }
    at(stock, action.seat).push(action.favour);
    hero.means.renown -= at(offers.favours, action.favour).price;
    give(content, hero, action.gives);
  },
  // Its cards are chosen already, by `repack`.
  normal(here, seats) {
    const open = purchasesOf(here).filter(({ seat }) => seats.includes(seat));
    const value = ({ favour, gives }: (typeof open)[number]) =>
      (WORTHS[gives.do] * gives.n) / at(here.offers.favours, favour).price;
    return open.length > 0 ? best(open, value) : undefined;
  },
};
