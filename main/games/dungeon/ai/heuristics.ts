import type { Heuristics } from '#main/engine/heuristics.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { State } from '../rules/state.ts';
import type { World } from '../rules/world.ts';
import { evaluate } from './evaluate.ts';
import { shortlist } from './shortlist.ts';

export const heuristics = (world: World): Heuristics<State, Dungeon> => ({
  shortlist: (state, decision) => shortlist({ world, state, layout: undefined }, decision),
  evaluate: (state) => evaluate({ world, state, layout: undefined }),
  // Through this turn's exploration, encounter and monsters, to the next hero's first choice.
  farEnough: (state, _, later) => later.turns > state.turns,
  noise: 3,
});
