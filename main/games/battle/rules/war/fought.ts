import { at, best, range, without } from '#main/engine/list.ts';
import { finder } from '#shared/finder.ts';
import type { Outcome, Seat } from '#shared/game.ts';
import { type Mustered, spread } from '#shared/games/battle/army.ts';
import { GRAVEYARD, WINNING_POINTS } from '#shared/games/battle/constants.ts';
import type { BattleContent, Fought } from '#shared/games/battle/content.ts';
import { pointsOf } from '../play.ts';
import type { State } from '../state.ts';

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

/** B40. If a concession stopped the count, a side that is ahead on points could end the last battle before it began. */
function countedPoints(state: State, { conceded }: Outcome, seat: Seat): number {
  const points = pointsOf(at(state.sides, seat));
  if (conceded === undefined) return points;
  return conceded === seat ? 0 : Math.max(points, WINNING_POINTS);
}

/** How a finished battle went. `before` is the one before it. */
export function foughtOf(content: BattleContent, state: State, outcome: Outcome, before?: Fought): Omit<Fought, 'honours'> {
  const [south, north] = state.sides;
  // A battle may be conceded before its cards are shown, and what was chosen in secret stays so.
  const [laid, revealed] = [state.stage !== 'scenario', south.plan === null];
  return {
    winner: outcome.winners[0] ?? null,
    points: [countedPoints(state, outcome, 0), countedPoints(state, outcome, 1)],
    scenarios: laid ? [south.scenario, north.scenario] : [null, null],
    armies: revealed ? [musteredBy(content, state, 0), musteredBy(content, state, 1)] : before?.armies,
  };
}
