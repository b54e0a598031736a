import type { CampaignKit } from '#main/engine/campaign.ts';
import { at } from '#main/engine/list.ts';
import { type ArenaContent, type ArenaOptions, readyMade } from '#shared/games/arena/content.ts';
import { CLIMBER, LADDER, type Ladder, ladderSchema, rivalsOf } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cardsOf } from './determinize.ts';
import type { State } from './state.ts';

/** The rungs depend on the warband, so it cannot be left to chance. */
const deckAtStart = ({ warbands }: ArenaContent, { sides }: ArenaOptions) => sides[CLIMBER] ?? readyMade(at(warbands, 0));

/** A36. Each chapter is named by its rival's warband. */
export const ladder: CampaignKit<State, Arena, Ladder> = {
  schema: ladderSchema,
  ids: () => [LADDER],
  chapters(content, id, options) {
    const rivals = rivalsOf(content, deckAtStart(content, options).warband);
    return id === LADDER && rivals.length > 0 ? rivals : undefined;
  },
  begin: (content, options) => ({ deck: deckAtStart(content, options), prizes: [], fought: false, quick: options.quick }),
  options: (_, { deck, fought, quick }, warband) => ({ sides: [deck, { warband }], quick, prizes: fought }),
  fold({ universal }, { deck, prizes, quick }, state, { winners }) {
    const cards = cardsOf(state, CLIMBER).toSorted();
    const isPrize = (id: string) => cards.includes(id) && (prizes.includes(id) || !deck.cards?.includes(id));
    return {
      carried: { deck: { ...deck, cards }, prizes: universal.map(({ id }) => id).filter(isPrize), fought: true, quick },
      verdict: winners.includes(CLIMBER) ? 'onward' : 'again',
    };
  },
};
