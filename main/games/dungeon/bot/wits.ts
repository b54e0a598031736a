import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import type { Wits } from '../../../engine/wits';
import type { State } from '../state';
import type { World } from '../world';
import { evaluate } from './evaluate';
import { shortlist } from './shortlist';

export const wits = (world: World): Wits<State, Dungeon> => ({
  shortlist: (state, decision) => shortlist({ world, state, layout: undefined }, decision),
  evaluate: (state) => evaluate({ world, state, layout: undefined }),
  // Through this turn's exploration, encounter and monsters, to the next hero's first choice.
  farEnough: (state, _, later) => later.turns > state.turns,
  blur: 3,
});
