import { type Saga, sagaSchema } from '../../../shared/games/realm/saga';
import type { Realm } from '../../../shared/games/realm/terms';
import { SAGA } from '../../../shared/games/realm/words';
import type { CampaignKit } from '../../engine/campaign';
import { at } from '../../engine/list';
import type { State } from './state';

/** R48. A part that is lost is played again, from what the heroes brought to it. */
export const saga: CampaignKit<State, Realm, Saga> = {
  schema: sagaSchema,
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
