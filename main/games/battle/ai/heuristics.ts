import { type Candidate, type Heuristics, ranked, type Shortlist } from '#main/engine/heuristics.ts';
import { at } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { type Decision, same } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import { between } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { DONE, type Position } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import type { World } from '../rules/world.ts';
import { scorer } from './normal.ts';
import { prepare } from './prepare.ts';
import { evaluate } from './standing.ts';

/** In victory points. What is not named is left to the rules of thumb. */
const UNCERTAINTIES: Partial<Record<Ask, number>> = {
  scenario: 1.2,
  command: 1.3,
  order: 0.5,
  move: 0.85,
  attack: 0.4,
  advance: 0.7,
  shift: 0.7,
};

const THOUGHT_OF = 8;
const FORGETFUL = 2;

/** Taking the same steps in another order is no alternative, so only the best move's own unit is sent elsewhere. */
function ofOneUnit(candidates: Candidate<Battle>[]): Candidate<Battle>[] {
  const [best] = at(candidates, 0).move;
  if (best?.type !== 'move') return candidates;
  const own = candidates.filter(({ move: [action] }) => action?.type !== 'move' || action.unit === best.unit);
  return own.length > 1 ? own : candidates;
}

/** Throwing a card away to order one unit is the same move whichever card it is. */
function oneImprovisation(candidates: Candidate<Battle>[]): Candidate<Battle>[] {
  const first = candidates.findIndex(({ move: [action] }) => action?.type === 'improvise');
  return candidates.filter(({ move: [action] }, index) => index < 2 || index === first || action?.type !== 'improvise');
}

/** The next best step of a muster is another list, and of a deployment the same card on the nearest other hex. */
function likeness(action: BattleAction, prepared: BattleAction): number {
  if (action.type === 'lay' && prepared.type === 'lay')
    return action.kind === prepared.kind ? 1 / (1 + between(action.hex, prepared.hex)) : 0;
  return Number(action.type === 'list');
}

function shortlist(position: Position, decision: Decision<Battle>, random: Random): Shortlist<Battle> {
  const { ask } = decision.prompt;
  const uncertainty = UNCERTAINTIES[ask] ?? 0;
  const prepared = prepare(position, decision, random);
  if (prepared) {
    // Any other step of a muster or a deployment would only have to be undone.
    const lead = ask === 'scenario' ? 0.01 : 100;
    return {
      candidates: ranked<Battle>(decision.actions, (action) => (same(action, prepared) ? lead : likeness(action, prepared))),
      uncertainty,
    };
  }
  const candidates = ranked<Battle>(decision.actions, scorer(position, decision));
  // Even a beginner seldom forgets to attack.
  const last = at(candidates, candidates.length - 1);
  if (ask === 'attack' && last.move[0] === DONE) last.worth -= FORGETFUL;
  const distinct = ask === 'move' ? ofOneUnit(candidates) : ask === 'command' ? oneImprovisation(candidates) : candidates;
  return { candidates: distinct.slice(0, THOUGHT_OF), uncertainty };
}

export const heuristics = (world: World): Heuristics<State, Battle> => ({
  shortlist: (state, decision, random) => shortlist({ world, state }, decision, random),
  evaluate: (state, seat) => evaluate({ world, state }, seat),
  // A field is judged by the first rounds that are fought on it; a move, by where the turn and the reply to it leave things.
  farEnough: (state, { seat }, later, next) =>
    next.prompt.ask === 'command' &&
    (state.turn ? next.seat === seat && (later.round > state.round || state.turn.seat !== seat) : later.round > 2),
  noise: 4,
});
