import { same } from '../../../../shared/game';
import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import { ranked, type Wits } from '../../../engine/wits';
import type { State } from '../state';
import type { World } from '../world';
import { normal } from './normal';
import { evaluate } from './worth';

export const wits = (world: World): Wits<State, Dungeon> => ({
  shortlist(state, decision) {
    const usual = normal({ world, state }, decision);
    return { candidates: ranked<Dungeon>(decision.actions, (action) => Number(same(action, usual))), doubt: 0 };
  },
  evaluate: (state) => evaluate({ world, state }),
  farEnough: (_state, { seat }, _later, next) => next.seat !== seat,
  blur: 1.2,
});
