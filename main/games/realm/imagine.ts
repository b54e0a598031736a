import type { Seat } from '../../../shared/game';
import { COLOURS } from '../../../shared/games/realm/words';
import { copy } from '../../engine/copy';
import { redeal } from '../../engine/deck';
import { at } from '../../engine/list';
import type { Random } from '../../engine/random';
import type { State } from './state';

/** Hidden from a seat are the order of each deck, its rivals' hands, and the trophies taken unseen from a deck. */
export function imagine(real: State, seat: Seat, random: Random): State {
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
