import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at, must } from '#main/engine/list.ts';
import { readyMade } from '#shared/games/arena/content.ts';
import { campaignSchema, type LADDER_MEASURES } from '#shared/games/arena/graph.ts';
import { type ArenaCampaign, CLIMBER, ladderSchema, rivalOf, rivalsOf } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cardsOf } from '../rules/determinize.ts';
import type { State } from '../rules/state.ts';
import { draft, setCards } from './draft.ts';
import { withRungs } from './rungs.ts';

/** A36 */
export const ladder: CampaignKit<State, Arena, ArenaCampaign> = {
  graphSchema: campaignSchema,
  carriedSchema: ladderSchema,
  camp: draft,

  begin({ warbands }, { sides, quick }, random) {
    const side = sides[CLIMBER];
    const warband = side ? warbands.find(({ id }) => id === side.warband) : random.pick(warbands);
    const ready = readyMade(must(warband, 'such warband'));
    return { deck: { ...ready, cards: (side?.cards ?? ready.cards).toSorted() }, prizes: [], silver: 0, margin: 0, quick };
  },

  adapt: ({ content, carried }, graph) => withRungs(graph, rivalsOf(content, carried.deck.warband).length),
  party: ({ carried }) => [carried.deck.warband],

  options: ({ content, carried: { deck, quick } }, play) => ({
    sides: [deck, { warband: rivalOf(content, deck.warband, play) }],
    quick,
  }),

  fold({ carried }, state, { winners }) {
    // A match of format 1 may have opened with prizes.
    setCards(carried, cardsOf(state, CLIMBER));
    const result = winners.includes(CLIMBER) ? 'won' : winners.length > 0 ? 'lost' : 'drawn';
    const lead = at(state.players, CLIMBER).glory - at(state.players, 1 - CLIMBER).glory;
    carried.margin = result === 'won' ? Math.max(0, lead) : 0;
    return { result, counters: state.counters };
  },

  apply({ carried }, { n }) {
    carried.silver = Math.max(0, carried.silver + n);
  },

  measures: ({ carried: { silver, prizes, margin } }) =>
    ({ silver, prizes: prizes.length, margin }) satisfies Record<(typeof LADDER_MEASURES)[number], number>,
};
