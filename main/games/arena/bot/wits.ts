import { same } from '../../../../shared/game';
import type { Arena } from '../../../../shared/games/arena/terms';
import { ranked, type Wits } from '../../../engine/wits';
import { reading } from '../play';
import type { State } from '../state';
import type { World } from '../world';
import { evaluate, normal } from './normal';

export const wits = (world: World): Wits<State, Arena> => ({
  shortlist(state, decision, random) {
    const usual = normal(reading(world, state), decision, random);
    return { candidates: ranked<Arena>(decision.actions, (action) => Number(same(action, usual))), doubt: 0 };
  },
  evaluate: (state, seat) => evaluate(reading(world, state), seat),
  farEnough: (_state, { seat }, _later, next) => next.seat !== seat,
  blur: 1.2,
});
