import { same } from '../../../../shared/game';
import type { Battle } from '../../../../shared/games/battle/terms';
import { ranked, type Wits } from '../../../engine/wits';
import type { State } from '../state';
import type { World } from '../world';
import { normal } from './normal';
import { evaluate } from './worth';

export const wits = (world: World): Wits<State, Battle> => ({
  shortlist(state, decision, random) {
    const usual = normal({ world, state }, decision, random);
    return { candidates: ranked<Battle>(decision.actions, (action) => Number(same(action, usual))), doubt: 0 };
  },
  evaluate: (state, seat) => evaluate({ world, state }, seat),
  farEnough: (_state, { seat }, _later, next) => next.seat !== seat,
  blur: 1.2,
});
