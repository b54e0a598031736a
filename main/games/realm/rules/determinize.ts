import { copy } from '#main/engine/copy.ts';
import { redeal } from '#main/engine/deck.ts';
import { at } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, COLOURS, DECKS, type DeckName } from '#shared/games/realm/constants.ts';
import { redealLots } from './lots.ts';
import { isUnsolved, suspectedBy } from './mystery.ts';
import type { State } from './state.ts';
import type { World } from './world.ts';

/** The cards that a seat can see, of those that a lot may hold. */
function seenBy({ heroes, decks, markets, resolving, storyQuests, test }: State, seat: Seat): Set<CardId> {
  const piles = [resolving, test?.drawn ?? [], storyQuests.map(({ card }) => card), heroes[seat]?.hand ?? [], ...markets];
  for (const deck of DECKS) piles.push(decks[deck].discards);
  const seen = new Set<CardId>();
  for (const { skills, assets, quests, kept, trophies } of heroes) {
    piles.push(skills, assets, quests, kept);
    for (const colour of COLOURS) for (const trophy of trophies[colour]) if (trophy.seen) seen.add(trophy.card);
  }
  for (const pile of piles) for (const card of pile) seen.add(card);
  return seen;
}

/**
 * Hidden from a seat are the order of each deck, its rivals' hands, the trophies taken unseen from a deck, which of a lot's
 * other cards are in the game, and which of those whom it suspects is the villain.
 */
export function determinize(world: World, real: State, seat: Seat, random: Random): State {
  const state = copy(real);
  const { decks, heroes } = state;
  const seen = seenBy(state, seat);
  const deal = (deck: DeckName, ...others: CardId[][]) => {
    const [hidden, { always, lots }] = [[decks[deck].cards, ...others], world.lots[deck]];
    if (lots.length === 0) return redeal(hidden, random);
    const added = world.setAside.filter((card) => world.deckOf(card) === deck && !state.setAside.includes(card));
    redealLots({ always: added.length > 0 ? [...always, ...added] : always, lots }, hidden, seen, random);
  };
  deal('skill', ...heroes.filter((hero) => hero.seat !== seat).map(({ hand }) => hand));
  if (state.mystery && isUnsolved({ world, state }) && !state.outcome)
    state.mystery.culprit = random.pick(suspectedBy({ world, state }, seat)).id;
  deal('asset');
  deal('story');
  for (const colour of COLOURS) {
    const unseen = heroes.flatMap(({ trophies }) => trophies[colour].filter((trophy) => !trophy.seen));
    const cards = unseen.map(({ card }) => card);
    deal(colour, cards);
    for (const [index, trophy] of unseen.entries()) trophy.card = at(cards, index);
  }
  return state;
}
