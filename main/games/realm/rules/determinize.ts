import { copy } from '#main/engine/copy.ts';
import { redeal } from '#main/engine/deck.ts';
import { at } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { Seat } from '#shared/game.ts';
import { COLOURS } from '#shared/games/realm/constants.ts';
import type { State } from './state.ts';

/** Hidden from a seat are the order of each deck, its rivals' hands, and the trophies taken unseen from a deck. */
export function determinize(real: State, seat: Seat, random: Random): State {
  const state = copy(real);
  const { decks, heroes } = state;
  redeal([decks.skill.cards, ...heroes.filter((hero) => hero.seat !== seat).map(({ hand }) => hand)], random);
  redeal([decks.asset.cards], random);
  redeal([decks.story.cards], random);
  for (const colour of COLOURS) {
    const unseen = heroes.flatMap(({ trophies }) => trophies[colour].filter(({ seen }) => !seen));
    const cards = unseen.map(({ card }) => card);
    redeal([decks[colour].cards, cards], random);
    for (const [index, trophy] of unseen.entries()) trophy.card = at(cards, index);
  }
  return state;
}
