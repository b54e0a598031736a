import { z } from 'zod';
import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at } from '#main/engine/list.ts';
import { type ArenaContent, type ArenaOptions, readyMade } from '#shared/games/arena/content.ts';
import { type ArenaGraph, campaignSchema } from '#shared/games/arena/graph.ts';
import { CLIMBER, type Ladder, ladderSchema } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cardsOf } from './determinize.ts';
import type { State } from './state.ts';

/** The rungs depend on the warband, so it cannot be left to chance. */
const deckAtStart = ({ warbands }: ArenaContent, { sides }: ArenaOptions) => sides[CLIMBER] ?? readyMade(at(warbands, 0));

/** A36. Each chapter is named by its rival's warband. */
export const ladder: CampaignKit<State, Arena, ArenaGraph & { carried: Ladder; stock: unknown; action: never }> = {
  camp: { stockSchema: z.unknown(), lay: () => null, actions: () => [], apply() {}, normal: () => undefined },
  apply() {},
  measures: () => ({}),
  graphSchema: campaignSchema,
  carriedSchema: ladderSchema,
  begin: (content, options) => ({ deck: deckAtStart(content, options), prizes: [], fought: false, quick: options.quick }),
  party: ({ carried }) => [carried.deck.warband],
  options: ({ carried: { deck, fought, quick } }, { rival }) => ({ sides: [deck, { warband: rival }], quick, prizes: fought }),
  fold({ content: { universal }, carried }, state, { winners }) {
    const { deck, prizes } = carried;
    const cards = cardsOf(state, CLIMBER).toSorted();
    const isPrize = (id: string) => cards.includes(id) && (prizes.includes(id) || !deck.cards?.includes(id));
    Object.assign(carried, { deck: { ...deck, cards }, prizes: universal.map(({ id }) => id).filter(isPrize), fought: true });
    return { result: winners.includes(CLIMBER) ? 'won' : 'lost', counters: state.counters };
  },
};
