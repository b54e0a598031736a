import { copy } from '#main/engine/copy.ts';
import type { Random } from '#main/engine/random.ts';
import { DECKS } from '#shared/games/dungeon/constants.ts';
import { adventureOf, type Position } from './play.ts';
import { possibleDepths } from './setup.ts';
import type { State } from './state.ts';

/** Hidden from everyone alike are the order of the decks, the doors and the stack, and how deep each site lies. */
export function determinize(position: Position, random: Random): State {
  const state = copy(position.state);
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
