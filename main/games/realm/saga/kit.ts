import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at, distinct, must } from '#main/engine/list.ts';
import { campaignSchema, type SAGA_MEASURES } from '#shared/games/realm/graph.ts';
import { RENOWN, type RealmCampaign, sagaSchema, type Traveller } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { idsOf } from '#shared/id.ts';
import type { State } from '../rules/state.ts';
import { camp, give } from './camp.ts';
import { repack } from './packing.ts';

const nothing = () => ({ skills: [], assets: [] });

const newTraveller = (id: string): Traveller => ({
  id,
  means: { renown: 0, gold: 0, lore: 0, allies: 0, keepSkills: 1, keepAssets: 1 },
  held: nothing(),
  kept: nothing(),
});

/** R48 */
export const saga: CampaignKit<State, Realm, RealmCampaign> = {
  graphSchema: campaignSchema,
  carriedSchema: sagaSchema,
  camp,

  begin(content, { heroes, length, together, rout, lastStand, playersControlEnemies, ruthless }, random) {
    const left = random.shuffle(idsOf(content.heroes).filter((id) => !heroes.includes(id)));
    return {
      table: { length, together, rout, lastStand, playersControlEnemies, ruthless },
      heroes: heroes.map((id) => newTraveller(id ?? must(left.pop(), 'hero left to deal'))),
      slayers: [],
    };
  },

  party: ({ carried }) => carried.heroes.map(({ id }) => id ?? ''),

  options: ({ carried: { table, heroes } }, { scenario, length = table.length }) => ({
    ...table,
    scenario,
    length,
    heroes: heroes.map(({ id }) => id),
    luggage: heroes.map(({ kept, means: { gold, lore, allies } }) => ({ ...kept, gold, lore, allies })),
    heirlooms: [],
  }),

  // A game that is lost or given up leaves the heroes as they came to it, so nothing is gained by losing.
  fold({ content, carried }, { heroes, counters }, { winners, ending, conceded }, { scenario }) {
    for (const { seat, id } of heroes) at(carried.heroes, seat).id = id;
    const [first] = winners;
    if (first === undefined || conceded !== undefined) return { result: 'lost', counters };
    for (const { seat, skills, assets } of heroes) {
      const hero = Object.assign(at(carried.heroes, seat), {
        held: { skills: [...skills], assets: [...assets] },
        kept: nothing(),
      });
      hero.means.renown += winners.includes(seat) ? RENOWN.winner : RENOWN.other;
      repack(content, hero);
    }
    const own = content.scenarios.find(({ id }) => id === scenario)?.wins ?? [];
    if (own.some((goal) => goal.ending === ending)) carried.slayers.push({ scenario, seat: first });
    return { result: 'won', counters };
  },

  apply({ content, carried }, effect) {
    for (const hero of carried.heroes) give(content, hero, effect);
  },

  measures: ({ carried: { heroes, slayers } }): Record<(typeof SAGA_MEASURES)[number], number> => ({
    heroes: heroes.length,
    renown: Math.min(...heroes.map(({ means }) => means.renown)),
    slayers: distinct(slayers.map(({ seat }) => seat)).length,
  }),
};
