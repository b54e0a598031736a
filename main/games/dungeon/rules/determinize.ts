import { copyRest } from '#main/engine/copy.ts';
import { copyDeck } from '#main/engine/deck.ts';
import type { Random } from '#main/engine/random.ts';
import { DECKS } from '#shared/games/dungeon/constants.ts';
import { adventureOf, type Position } from './play.ts';
import { possibleDepths } from './setup.ts';
import type { Hero, State } from './state.ts';

function copyHero(hero: Hero): Hero {
  const { cards, spent, conditions, curses, row, tally, luck } = hero;
  return {
    ...hero,
    cards: cards.slice(),
    spent: spent.slice(),
    conditions: conditions.slice(),
    curses: curses.slice(),
    row: row.slice(),
    tally: { ...tally },
    luck: { rolls: { ...luck.rolls }, twenties: { ...luck.twenties }, dodges: { ...luck.dodges } },
  };
}

/** A delve never changes, and what is compiled from it is kept for as long as it is shared. */
export function copyOf(state: State): State {
  const { delve, heroes, foes, tiles, decks } = state;
  const clone: State = {
    ...state,
    heroes: heroes.map(copyHero),
    foes: foes.map((foe) => ({ ...foe })),
    tiles: tiles.map((tile) => ({ ...tile })),
    decks: { monster: copyDeck(decks.monster), encounter: copyDeck(decks.encounter), treasure: copyDeck(decks.treasure) },
  };
  return copyRest(state, clone, delve);
}

/** Hidden from everyone alike are the order of the decks, the doors and the stack, and how deep each site lies. */
export function determinize(position: Position, random: Random): State {
  const state = copyOf(position.state);
  const { sort } = position.world;
  // Sorting first leaves no trace of how they lay.
  for (const deck of DECKS) random.shuffle(sort(state.decks[deck].cards));
  random.shuffle(state.doors.cards.sort());
  random.shuffle(sort(state.stack));
  state.depths = adventureOf(position).sites.map((site, index) =>
    index < state.found ? 0 : random.pick(possibleDepths(site, state.drawn)),
  );
  return state;
}
