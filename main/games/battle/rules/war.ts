import type { CampaignKit } from '#main/engine/campaign.ts';
import { must } from '#main/engine/list.ts';
import type { Fought } from '#shared/games/battle/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { BATTLES, WAR, type War, warSchema } from '#shared/games/battle/war.ts';
import { pointsOf } from './play.ts';
import type { State } from './state.ts';

/** B40. The war goes on whoever wins a battle, so the campaign is "won" once all three are fought. */
export const war: CampaignKit<State, Battle, War> = {
  schema: warSchema,
  ids: () => [WAR],
  chapters: (_, id) => (id === WAR ? BATTLES.map((each) => each.id) : undefined),
  begin: (_, { factions, quick }) => ({ options: { factions, quick }, fought: [] }),
  options: (_, { options, fought }) => ({ ...options, fought }),
  fold(_, { options, fought }, { sides: [south, north] }, { winners }) {
    const result: Fought = {
      winner: winners[0] ?? null,
      points: [pointsOf(south), pointsOf(north)],
      scenarios: [must(south.scenario, 'scenario'), must(north.scenario, 'scenario')],
    };
    return {
      carried: { options: { ...options, factions: [south.faction, north.faction] }, fought: [...fought, result] },
      verdict: 'onward',
    };
  },
};
