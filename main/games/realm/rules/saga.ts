import { z } from 'zod';
import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at } from '#main/engine/list.ts';
import { campaignSchema, type RealmGraph } from '#shared/games/realm/graph.ts';
import { type Saga, sagaSchema } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { State } from './state.ts';

/** R48. A part that is lost is played again, from what the heroes brought to it. */
export const saga: CampaignKit<State, Realm, RealmGraph & { carried: Saga; stock: unknown; action: never }> = {
  camp: { stockSchema: z.unknown(), lay: () => null, actions: () => [], apply() {}, normal: () => undefined },
  apply() {},
  measures: () => ({}),
  graphSchema: campaignSchema,
  carriedSchema: sagaSchema,
  begin: (_, options) => ({ options: { ...options, heirlooms: [] }, slayers: [] }),
  party: ({ carried }) => carried.options.heroes.map((id) => id ?? ''),
  options: ({ carried }, { scenario }) => ({ ...carried.options, scenario }),
  fold({ carried }, { heroes, counters }, { winners: [winner] }) {
    carried.options.heroes = heroes.map(({ id }) => id);
    if (winner === undefined) return { result: 'lost', counters };
    carried.options.heirlooms = heroes.map(({ skills, assets }) => ({ skills: [...skills], assets: [...assets] }));
    carried.slayers.push(at(heroes, winner).id);
    return { result: 'won', counters };
  },
};
