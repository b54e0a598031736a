import { HOUSE } from '../../../../shared/game';
import type { Realm } from '../../../../shared/games/realm/terms';
import type { Wits } from '../../../engine/wits';
import { isAboutTokens, solve } from '../combat/solver/solve';
import type { State } from '../state';
import type { World } from '../world';
import { evaluate } from './keen/judgement';
import { keenMoves } from './keen/moves';
import { DOUBTS, shortlist } from './shortlist';

export const wits = (world: World): Wits<State, Realm> => ({
  shortlist: (state, decision) => shortlist({ world, state }, decision),
  evaluate: (state, seat) => evaluate({ world, state }, seat),
  farEnough: (_state, { seat }, later, next) =>
    next.prompt.ask === 'turn' || (!later.fight && next.seat !== seat && next.seat !== HOUSE),
  solve(state, decision) {
    const { ask } = decision.prompt;
    if (isAboutTokens(ask)) return solve({ world, state }, decision, 2).map((action) => [action]);
    return DOUBTS[ask] ? undefined : keenMoves({ world, state }, decision);
  },
  blur: 2.7,
});
