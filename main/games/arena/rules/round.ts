import { expire } from '#main/engine/cards/steps.ts';
import { at, must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { HOUSE } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import { ACTIVATIONS, DECKS, ROUNDS } from '#shared/games/arena/constants.ts';
import { DURATIONS } from '#shared/games/arena/language.ts';
import { discard, draw } from './decks.ts';
import { rollOff } from './dice.ts';
import { clearTokens } from './fighter.ts';
import { scoreEndPhase } from './goals.ts';
import { heldBy } from './measures.ts';
import {
  type ArenaHandlers,
  asks,
  next,
  type Play,
  type Position,
  playerAt,
  roundTheTable,
  seatAfter,
  warbandOf,
} from './play.ts';
import { NO_DEEDS, type State } from './state.ts';
import type { Step } from './steps.ts';
import { handSize } from './twists.ts';

export const seatActions = (position: Position, seat: Seat): ArenaAction[] =>
  roundTheTable(position, seat).map((each) => ({ type: 'seat', seat: each }));

export function refill(play: Play, seat: Seat): void {
  for (const deck of DECKS) draw(play, seat, deck, handSize(play, seat, deck) - playerAt(play, seat)[deck].hand.length);
}

/** A15, A19. After the last round there is nothing left to draw for. */
function endActivations(play: Play): void {
  const { state } = play;
  for (const fighter of state.fighters) clearTokens(fighter);
  for (const duration of DURATIONS) expire(play, duration);
  const last = state.round === ROUNDS;
  const parts = last ? (['score', 'upgrades'] as const) : (['score', 'upgrades', 'discard', 'refill'] as const);
  const phases: Step[] = [];
  for (const seat of roundTheTable(play, must(state.starter, 'starter'))) for (const step of parts) phases.push({ step, seat });
  next(play, ...phases, { step: last ? 'result' : 'round' });
  play.world.abilities.trigger(play, 'roundEnd', { seat: HOUSE });
}

/** A34 */
function outcomeOf(position: Position): State['outcome'] {
  const tests = [
    ['glory', (seat: Seat) => playerAt(position, seat).glory],
    ['fighters', (seat: Seat) => warbandOf(position, seat).length],
    ['objectives', (seat: Seat) => heldBy(position, seat)],
  ] as const;
  let winners = roundTheTable(position, 0);
  for (const [ending, count] of tests) {
    const most = Math.max(...winners.map(count));
    winners = winners.filter((seat) => count(seat) === most);
    if (winners.length === 1) return { winners, ending };
  }
  return { winners: [], ending: 'draw' };
}

export const roundSteps = {
  /** A10, A11 */
  round: {
    run(play) {
      const { state } = play;
      const bonus = state.round === 0 ? state.starter : null;
      state.round++;
      state.active = null;
      for (const player of state.players) {
        player.activations = ACTIVATIONS;
        player.deeds = { ...NO_DEEDS };
        player.used = [];
      }
      play.referee.beginTurn({ round: state.round, seat: null }, { type: 'round', round: state.round });
      next(play, { step: 'firstToAct', seat: at(rollOff(play, roundTheTable(play, 0), 1, bonus), 0) });
      play.world.abilities.trigger(play, 'round', { seat: HOUSE });
    },
  },

  firstToAct: {
    ask: (position, { seat }) => asks(seat, 'firstToAct', seatActions(position, seat)),
    answer(play, _, action) {
      if (action.type !== 'seat') return;
      play.state.starter = action.seat;
      next(play, { step: 'turn', seat: action.seat });
    },
  },

  turn: {
    run(play, { seat }) {
      const { activations } = playerAt(play, seat);
      if (activations === 0) return endActivations(play);
      play.state.active = seat;
      play.referee.beginTurn(
        { round: play.state.round, seat },
        { type: 'activation', seat, number: ACTIVATIONS - activations + 1 },
      );
      next(
        play,
        { step: 'activate', seat },
        { step: 'powerStep', seat, passes: 0 },
        { step: 'turn', seat: seatAfter(play, seat) },
      );
    },
  },

  score: {
    run(play, { seat }) {
      play.state.active = seat;
      play.referee.beginTurn({ round: play.state.round, seat }, { type: 'endPhase', seat });
      scoreEndPhase(play, seat);
    },
  },

  discard: {
    ask(position, { seat }) {
      const { objectives, power } = playerAt(position, seat);
      const actions = [PASS];
      for (const card of objectives.hand.concat(power.hand)) actions.push({ type: 'discard', card });
      return asks(seat, 'discard', actions);
    },
    answer(play, step, action) {
      if (action.type !== 'discard') return;
      discard(play, step.seat, [action.card]);
      next(play, step);
    },
  },

  refill: { run: (play, { seat }) => refill(play, seat) },

  result: {
    run(play) {
      play.state.active = null;
      play.state.outcome = outcomeOf(play);
    },
  },
} satisfies Partial<ArenaHandlers>;
