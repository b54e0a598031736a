import type { Heuristics } from '#main/engine/heuristics.ts';
import { HOUSE } from '#shared/game.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { State } from '../rules/state.ts';
import type { World } from '../rules/world.ts';
import { evaluate } from './hard/judgement.ts';
import { hardMoves } from './hard/moves.ts';
import { shortlist, UNCERTAINTIES } from './shortlist.ts';
import { isAboutTokens, solve } from './solver/solve.ts';

export const heuristics = (world: World): Heuristics<State, Realm> => ({
  shortlist: (state, decision) => shortlist({ world, state }, decision),
  evaluate: (state, seat) => evaluate({ world, state }, seat),
  farEnough: (_state, { seat }, later, next) =>
    next.prompt.ask === 'turn' || (!later.fight && next.seat !== seat && next.seat !== HOUSE),
  solve(state, decision) {
    const { ask } = decision.prompt;
    if (isAboutTokens(ask)) return solve({ world, state }, decision, 2).map((action) => [action]);
    return UNCERTAINTIES[ask] ? undefined : hardMoves({ world, state }, decision);
  },
  noise: 2.7,
});
