import { same } from '../../../../shared/game';
import type { Realm } from '../../../../shared/games/realm/terms';
import { ranked, type Wits } from '../../../engine/wits';
import { isAboutTokens, solve } from '../combat/solver/solve';
import { heroAt } from '../play';
import type { State } from '../state';
import type { World } from '../world';
import { normal } from './normal';
import { outfitWorth } from './worth';

export const wits = (world: World): Wits<State, Realm> => ({
  shortlist(state, decision) {
    const usual = normal({ world, state }, decision);
    return { candidates: ranked<Realm>(decision.actions, (action) => Number(same(action, usual))), doubt: 0 };
  },
  evaluate: (state, seat) => outfitWorth({ world, state }, heroAt({ world, state }, seat)),
  farEnough: (_state, { seat }, _later, next) => next.seat !== seat,
  solve: (state, decision) =>
    isAboutTokens(decision.prompt.ask) ? solve({ world, state }, decision, 2).map((action) => [action]) : undefined,
  blur: 1.2,
});
