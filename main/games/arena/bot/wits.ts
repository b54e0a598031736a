import type { Decision } from '../../../../shared/game';
import { type Ask, PASS } from '../../../../shared/games/arena/actions';
import type { Arena } from '../../../../shared/games/arena/terms';
import { at, sum } from '../../../engine/list';
import type { Random } from '../../../engine/random';
import type { Candidate, Move, Wits } from '../../../engine/wits';
import { type Reading, reading } from '../play';
import type { State } from '../state';
import type { World } from '../world';
import { discards } from './discards';
import { evaluate } from './evaluate';
import { foresee } from './foresee';
import { wholeMoves } from './moves';
import { normal } from './normal';

/** The choices whose whole effect shows at once. */
const PLAIN: Ask[] = [
  'move',
  'charge',
  'power',
  'upgrades',
  'equip',
  'caster',
  'aim',
  'drive',
  'push',
  'recall',
  'sweep',
  'freeAttack',
  'firstToAct',
];
/** In glory, for the choices that are searched. A board is taken by chance, since each look at one must lay a new field. */
const DOUBTS: Partial<Record<Ask, number>> = { activate: 0.3, lay: 0.5, token: 0.5, redraw: 0.5, firstToPlace: 0.5, place: 0.5 };
const MOST_WEIGHED = 24;
/** The share of a move's worth that is left to the rules of thumb, which know of plans that take longer to pay. */
const THUMB = 0.3;

/** The likeliest candidates, priced again by what would come of each. They keep their order. */
function weighed(reading: Reading, { seat, window }: Decision<Arena>, candidates: Candidate<Arena>[]): Candidate<Arena>[] {
  return candidates.slice(0, MOST_WEIGHED).map(({ move, worth }) => {
    const seen = window && at(move, 0).type === 'pass' ? evaluate(reading, seat) : foresee(reading, seat, move);
    return { move, worth: THUMB * worth + (1 - THUMB) * seen };
  });
}

const byWorth = (a: Candidate<Arena>, b: Candidate<Arena>) => b.worth - a.worth;

/** `normal`'s activation must lead the list, so where another looks better it is given that one's worth, and the search decides. */
function challenged(reading: Reading, decision: Decision<Arena>, candidates: Candidate<Arena>[]): Candidate<Arena>[] {
  const all = weighed(reading, decision, candidates);
  const usual = at(all, 0);
  const others = all.slice(1).sort(byWorth);
  const top = Math.max(usual.worth, at(others, 0).worth);
  return [{ move: usual.move, worth: top }, ...others];
}

function solve(reading: Reading, decision: Decision<Arena>, random: Random): Move<Arena>[] | undefined {
  const { ask } = decision.prompt;
  if (ask === 'discard') return discards(reading, decision).map(({ move }) => move);
  // No rival answers the last activation of a round.
  const last = ask === 'activate' && sum(reading.state.players, ({ activations }) => activations) === 1;
  if (!last && !PLAIN.includes(ask)) return undefined;
  return weighed(reading, decision, wholeMoves(reading, decision, random))
    .sort(byWorth)
    .map(({ move }) => move);
}

export const wits = (world: World): Wits<State, Arena> => ({
  shortlist(state, decision, random) {
    const table = reading(world, state);
    const { ask } = decision.prompt;
    const candidates = wholeMoves(table, decision, random);
    return { candidates: ask === 'activate' ? challenged(table, decision, candidates) : candidates, doubt: DOUBTS[ask] ?? 0 };
  },
  solve: (state, decision, random) => solve(reading(world, state), decision, random),
  evaluate: (state, seat) => evaluate(reading(world, state), seat),
  // A look-ahead takes in the rivals' answers to an activation, or the rest of the set-up.
  farEnough: (state, { seat }, later, next) =>
    next.prompt.ask === 'activate' && (next.seat === seat || later.round > state.round),
  // A rival's cards are only a guess, and `evaluate` counts a hand that is kept.
  hasty: (state, decision, random) => (decision.window ? PASS : normal(reading(world, state), decision, random)),
  blur: 3.8,
});
