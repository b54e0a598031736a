import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { at, best, must } from '#main/engine/list.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import type { Favour, MeansVerb } from '#shared/games/realm/graph.ts';
import { baggageIn, type CampAction, type RealmCampaign, stockSchema, type Traveller } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { repack, swapsOf } from './packing.ts';
import { rebuild } from './scars.ts';

/** None of a hero's means falls below nothing. */
export function give(content: RealmContent, hero: Traveller, { do: means, n }: MeansVerb): void {
  hero.means[means] = Math.max(0, hero.means[means] + n);
  repack(content, hero);
}

/** Room for another card is no use to a hero who leaves none behind. */
function isOfUse(content: RealmContent, { held, means }: Traveller, favour: Favour): boolean {
  if (favour.do === 'keepAssets') return baggageIn(content, held.assets).length > means.keepAssets;
  return favour.do !== 'keepSkills' || held.skills.length > means.keepSkills;
}

const purchasesOf = ({ content, carried, offers, stock }: Camp<Realm, RealmCampaign>) =>
  carried.heroes.flatMap((hero, seat) =>
    offers.favours.flatMap((offer, favour) =>
      offer.price <= hero.means.renown && !stock[seat]?.includes(favour) && isOfUse(content, hero, offer)
        ? ({ type: 'buy', seat, favour, gives: { do: offer.do, n: offer.n } } as const)
        : [],
    ),
  );

/** R72, R73 */
const undertakingsOf = ({ carried, offers }: Camp<Realm, RealmCampaign>) =>
  carried.heroes.flatMap(({ knacks, means }, seat): CampAction[] => [
    ...(offers.knacks ?? []).filter((id) => !knacks.includes(id)).map((knack) => ({ type: 'adopt', seat, knack }) as const),
    ...(offers.rebuild && offers.rebuild <= means.renown ? carried.scars : []).map(
      (scar) => ({ type: 'rebuild', seat, scar }) as const,
    ),
  ]);

/** A hero has one of a camp's knacks. */
function adopt(hero: Traveller, offered: string[], knack: string): void {
  hero.knacks = [...hero.knacks.filter((id) => !offered.includes(id)), knack];
}

/** To the rule-based player, in gold. */
const WORTHS: Record<Favour['do'], number> = { gold: 1, lore: 3, allies: 4, keepSkills: 4, keepAssets: 6 };

/** R48 */
export const camp: CampKit<Realm, RealmCampaign> = {
  bySeat: true,
  stockSchema,
  // Each hero is dealt a knack, so that none is missed by oversight. A person may change it.
  lay({ content, carried }, { knacks }, random) {
    const dealt = knacks && random.shuffle([...knacks]);
    for (const [seat, hero] of carried.heroes.entries()) {
      repack(content, hero);
      if (dealt) adopt(hero, dealt, at(dealt, seat % dealt.length));
    }
    return carried.heroes.map(() => []);
  },
  actions: (here) => [
    ...here.carried.heroes.flatMap((hero, seat) =>
      swapsOf(here.content, hero).map(({ card }): CampAction => ({ type: 'keep', seat, card })),
    ),
    ...purchasesOf(here),
    ...undertakingsOf(here),
  ],
  apply({ content, carried, offers, stock }, action) {
    const hero = at(carried.heroes, action.seat);
    if (action.type === 'keep') {
      const swap = swapsOf(content, hero).find(({ card }) => card === action.card);
      hero.kept = must(swap, 'such card').kept;
      repack(content, hero);
    } else if (action.type === 'adopt') adopt(hero, offers.knacks ?? [], action.knack);
    else if (action.type === 'rebuild') {
      hero.means.renown -= must(offers.rebuild, 'price of rebuilding');
      rebuild(carried, action.scar);
    } else {
      at(stock, action.seat).push(action.favour);
      hero.means.renown -= at(offers.favours, action.favour).price;
      give(content, hero, action.gives);
    }
  },
  // Its cards are chosen already, by `repack`.
  normal(here, seats) {
    const open = purchasesOf(here).filter(({ seat }) => seats.includes(seat));
    const value = ({ favour, gives }: (typeof open)[number]) =>
      (WORTHS[gives.do] * gives.n) / at(here.offers.favours, favour).price;
    return open.length > 0 ? best(open, value) : undefined;
  },
};
