import { z } from 'zod';
import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at, best, range, without } from '#main/engine/list.ts';
import { finder } from '#shared/finder.ts';
import type { Seat } from '#shared/game.ts';
import { type Mustered, spread } from '#shared/games/battle/army.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { BattleContent, Fought } from '#shared/games/battle/content.ts';
import { type BattleGraph, campaignSchema } from '#shared/games/battle/graph.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type War, warSchema } from '#shared/games/battle/war.ts';
import { pointsOf } from './play.ts';
import type { State } from './state.ts';

/** A seat's army and lore deck, read back from the field and the cards. */
function musteredBy({ factions }: BattleContent, state: State, seat: Seat): Mustered {
  const { faction, graveyards, loreHand, loreDeck } = at(state.sides, seat);
  const units = state.units.filter((unit) => unit.seat === seat).map(({ kind }) => kind);
  const cards = [...loreHand, ...loreDeck.cards, ...loreDeck.discards].sort();
  const deck = best(finder(factions)(faction).decks, (each) => -without(cards, spread(each.cards)).length);
  const gone = without(spread(deck.cards), cards);
  const swaps = without(cards, spread(deck.cards)).map((card, index) => ({ out: at(gone, index), in: card }));
  return { army: [...units, ...range(graveyards).map(() => GRAVEYARD)], deck: deck.id, swaps };
}

/** B40. The war goes on whoever wins a battle, so the campaign is "won" once all three are fought. */
export const war: CampaignKit<State, Battle, BattleGraph & { carried: War; stock: unknown; action: never }> = {
  camp: { stockSchema: z.unknown(), lay: () => null, actions: () => [], apply() {}, normal: () => undefined },
  apply() {},
  measures: () => ({}),
  graphSchema: campaignSchema,
  carriedSchema: warSchema,
  begin: (_, { factions, quick }) => ({ options: { factions, quick }, fought: [] }),
  party: ({ carried }) => [carried.options.factions[0] ?? ''],
  options: ({ carried: { options, fought } }) => ({ ...options, fought }),
  fold({ content, carried }, state, { winners }) {
    const [south, north] = state.sides;
    // A battle may be conceded before its cards are shown, and what was chosen in secret stays so.
    const [laid, revealed] = [state.stage !== 'scenario', south.plan === null];
    const result: Fought = {
      winner: winners[0] ?? null,
      points: [pointsOf(south), pointsOf(north)],
      scenarios: laid ? [south.scenario, north.scenario] : [null, null],
      armies: revealed ? [musteredBy(content, state, 0), musteredBy(content, state, 1)] : carried.fought.at(-1)?.armies,
    };
    carried.options.factions = [south.faction, north.faction];
    carried.fought.push(result);
    return { result: 'won', counters: state.counters };
  },
};
