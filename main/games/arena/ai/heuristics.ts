import type { Candidate, Heuristics, Move } from '#main/engine/heuristics.ts';
import { at, sum } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { Decision } from '#shared/game.ts';
import { type Ask, PASS } from '#shared/games/arena/actions.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { type Position, position } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import type { World } from '../rules/world.ts';
import { discards } from './discards.ts';
import { evaluate } from './evaluate.ts';
import { expectedWorth } from './expected-worth.ts';
import { wholeMoves, wholePushes } from './moves.ts';
import { normal } from './normal.ts';

/** The choices whose whole effect shows at once. */
const PLAIN: Ask[] = [
  'move',
  'charge',
  'power',
  'upgrades',
  'equip',
  'caster',
  'aim',
  'option',
  'drive',
  'push',
  'recall',
  'sweep',
  'freeAttack',
  'firstToAct',
];
/** In glory, for the choices that are searched. A board is taken by chance, since each look at one must lay a new field. */
const UNCERTAINTIES: Partial<Record<Ask, number>> = {
  activate: 0.3,
  lay: 0.5,
  token: 0.5,
  redraw: 0.5,
  firstToPlace: 0.5,
  place: 0.5,
};
const MOST_WEIGHED = 24;
/** The share of a move's worth that is left to the rules of thumb, which know of plans that take longer to pay. */
const HEURISTIC_SHARE = 0.3;

/** The likeliest candidates, priced again by what would come of each. They keep their order. */
function weighed(position: Position, { seat, window }: Decision<Arena>, candidates: Candidate<Arena>[]): Candidate<Arena>[] {
  return candidates.slice(0, MOST_WEIGHED).map(({ move, worth }) => {
    const seen = window && at(move, 0).type === 'pass' ? evaluate(position, seat) : expectedWorth(position, seat, move);
    return { move, worth: HEURISTIC_SHARE * worth + (1 - HEURISTIC_SHARE) * seen };
  });
}

const byWorth = (a: Candidate<Arena>, b: Candidate<Arena>) => b.worth - a.worth;

/** `normal`'s activation must lead the list, so where another looks better it is given that one's worth, and the search decides. */
function challenged(position: Position, decision: Decision<Arena>, candidates: Candidate<Arena>[]): Candidate<Arena>[] {
  const all = weighed(position, decision, candidates);
  const usual = at(all, 0);
  const others = all.slice(1).sort(byWorth);
  const top = Math.max(usual.worth, at(others, 0).worth);
  return [{ move: usual.move, worth: top }, ...others];
}

function solve(position: Position, decision: Decision<Arena>, random: Random): Move<Arena>[] | undefined {
  const { ask } = decision.prompt;
  if (ask === 'discard') return discards(position, decision).map(({ move }) => move);
  // No rival answers the last activation of a round.
  const last = ask === 'activate' && sum(position.state.players, ({ activations }) => activations) === 1;
  if (!last && !PLAIN.includes(ask)) return undefined;
  return weighed(position, decision, ask === 'push' ? wholePushes(position, decision) : wholeMoves(position, decision, random))
    .sort(byWorth)
    .map(({ move }) => move);
}

export const heuristics = (world: World): Heuristics<State, Arena> => ({
  shortlist(state, decision, random) {
    const here = position(world, state);
    const { ask } = decision.prompt;
    const candidates = wholeMoves(here, decision, random);
    return {
      candidates: ask === 'activate' ? challenged(here, decision, candidates) : candidates,
      uncertainty: UNCERTAINTIES[ask] ?? 0,
    };
  },
  solve: (state, decision, random) => solve(position(world, state), decision, random),
  evaluate: (state, seat) => evaluate(position(world, state), seat),
  // A look-ahead takes in the rivals' answers to an activation, or the rest of the set-up.
  farEnough: (state, { seat }, later, next) =>
    next.prompt.ask === 'activate' && (next.seat === seat || later.round > state.round),
  // A rival's cards are only a guess, and `evaluate` counts a hand that is kept.
  rolloutPolicy: (state, decision, random) => (decision.window ? PASS : normal(position(world, state), decision, random)),
  noise: 3.8,
});
