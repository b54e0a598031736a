import type { CampaignKit } from '#main/engine/campaign.ts';
import { at } from '#main/engine/list.ts';
import { SAGA } from '#shared/games/realm/constants.ts';
import { type Saga, sagaSchema } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { State } from './state.ts';

/** R48. A part that is lost is played again, from what the heroes brought to it. */
export const saga: CampaignKit<State, Realm, Saga> = {
  schema: sagaSchema,
  ids: (content) => (content.saga.length > 0 ? [SAGA] : []),
  chapters: (content, id) => (id === SAGA && content.saga.length > 0 ? content.saga : undefined),
  begin: (_, options) => ({ options: { ...options, heirlooms: [] }, slayers: [] }),
  options: (_, { options }, scenario) => ({ ...options, scenario }),
  fold(_, carried, { heroes }, { winners: [winner] }) {
    const options = { ...carried.options, heroes: heroes.map(({ id }) => id) };
    if (winner === undefined) return { carried: { ...carried, options }, verdict: 'again' };
    const heirlooms = heroes.map(({ skills, assets }) => ({ skills: [...skills], assets: [...assets] }));
    return {
      carried: { options: { ...options, heirlooms }, slayers: [...carried.slayers, at(heroes, winner).id] },
      verdict: 'onward',
    };
  },
};
