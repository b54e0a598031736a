import { DECKS } from '../../../shared/games/dungeon/words';
import { copy } from '../../engine/copy';
import type { Random } from '../../engine/random';
import { adventureOf, type Reading } from './play';
import { possibleDepths } from './setup';
import type { State } from './state';

/** Hidden from everyone alike are the order of the decks, the doors and the stack, and how deep each site lies. */
export function imagine(reading: Reading, random: Random): State {
  const state = copy(reading.state);
  const { sort } = reading.world;
  // Sorting first leaves no trace of how they lay.
  for (const deck of DECKS) random.shuffle(sort(state.decks[deck].cards));
  random.shuffle(state.doors.cards.sort());
  random.shuffle(sort(state.stack));
  state.depths = adventureOf(reading).sites.map((site, index) =>
    index < state.found ? 0 : random.pick(possibleDepths(site, state.drawn)),
  );
  return state;
}
