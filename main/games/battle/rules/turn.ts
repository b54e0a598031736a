import { expire } from '#main/engine/cards/steps.ts';
import { remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { type BattleAction, INCOMES } from '#shared/games/battle/actions.ts';
import { LAST_ROUND, LORE_HAND } from '#shared/games/battle/constants.ts';
import { beginCombat, listAttacks } from './combat/attack.ts';
import { loreOrEnd, playLore } from './lore.ts';
import { listMoves, march, moveValue } from './movement.ts';
import { discard, drawCards } from './piles.ts';
import {
  asks,
  type BattleHandlers,
  cardActions,
  changeLore,
  DONE,
  endGame,
  leaders,
  next,
  type Position,
  rivalOf,
  sideOf,
  trigger,
  turnOf,
  winningSeat,
} from './play.ts';
import type { Turn } from './state.ts';
import { kindOf, stands, unitOf } from './units.ts';

const newTurn = (seat: Seat): Turn => ({
  seat,
  phase: 'command',
  card: null,
  as: null,
  named: [],
  ordered: [],
  moved: [],
  armed: [],
  alone: [],
  pursued: [],
  compelled: [],
  slain: 0,
});

/** B33 */
function compulsions(position: Position, seat: Seat): BattleAction[] {
  const actions: BattleAction[] = [];
  const { lore } = sideOf(position, seat);
  for (const unit of position.state.units) {
    if (unit.seat !== seat || !stands(unit)) continue;
    const cost = kindOf(position, unit).compelled;
    if (cost > 0 && cost <= lore && !turnOf(position).compelled.includes(unit.id)) listMoves(position, unit, 1, actions);
  }
  return actions;
}

export const turnSteps = {
  beginTurn: {
    run(play, { seat }) {
      const { state } = play;
      if (seat === state.first) {
        // B13
        const ahead = leaders(play);
        if (winningSeat(play) !== null) return endGame(play, 'points', ahead);
        if (state.round === LAST_ROUND) return endGame(play, 'time', ahead);
        state.round++;
        expire(play, 'round');
      }
      expire(play, 'combat');
      expire(play, 'turn');
      state.stage = 'battle';
      state.turn = newTurn(seat);
      for (const side of state.sides) side.playedLore = false;
      play.referee.beginTurn({ round: state.round, seat }, { type: 'turn', seat, round: state.round });
      next(
        play,
        { step: 'window', seat: rivalOf(seat), when: 'foeTurn', hex: null },
        { step: 'command', seat },
        { step: 'order', seat },
        { step: 'move', seat },
        { step: 'compel', seat },
        { step: 'attack', seat },
        { step: 'score', seat },
        { step: 'income', seat },
        { step: 'beginTurn', seat: rivalOf(seat) },
      );
      // The mover's own abilities come first.
      play.world.abilities.trigger(play, 'foeTurn', { seat: rivalOf(seat) });
      play.world.abilities.trigger(play, 'turn', { seat });
    },
  },

  move: {
    ask(position, { seat }) {
      const { ordered, moved } = turnOf(position);
      const actions = [DONE];
      for (const id of ordered) {
        const unit = unitOf(position, id);
        if (!moved.includes(id)) listMoves(position, unit, moveValue(position, unit), actions);
      }
      return loreOrEnd(position, seat, 'move', actions);
    },
    answer(play, step, action) {
      if (action.type === 'done') turnOf(play).phase = 'attack';
      else next(play, step);
      if (action.type === 'lore') playLore(play, step.seat, action.card, null);
      if (action.type !== 'move') return;
      turnOf(play).moved.push(action.unit);
      march(play, unitOf(play, action.unit), action.hex, 'march');
      trigger(play, 'moved', unitOf(play, action.unit));
    },
  },

  compel: {
    skip: (position, { seat }) => compulsions(position, seat).length === 0,
    ask: (position, { seat }) => asks(seat, 'compel', [DONE, ...compulsions(position, seat)]),
    answer(play, step, action) {
      if (action.type !== 'move') return;
      const unit = unitOf(play, action.unit);
      turnOf(play).compelled.push(unit.id);
      changeLore(play, step.seat, -kindOf(play, unit).compelled);
      march(play, unit, action.hex, 'shift');
      next(play, step);
    },
  },

  /** A move outside the usual one for an order. */
  shift: {
    ask(position, { unit, n }) {
      const mover = unitOf(position, unit);
      return asks(mover.seat, 'shift', listMoves(position, mover, n, [DONE]), { unit, count: n });
    },
    answer(play, { unit }, action) {
      if (action.type === 'move') march(play, unitOf(play, unit), action.hex, 'shift');
    },
  },

  attack: {
    ask(position, { seat }) {
      const actions = [DONE];
      for (const id of turnOf(position).armed) listAttacks(position, unitOf(position, id), actions);
      return loreOrEnd(position, seat, 'attack', actions);
    },
    answer(play, step, action) {
      if (action.type !== 'done') next(play, step);
      if (action.type === 'lore') playLore(play, step.seat, action.card, null);
      if (action.type !== 'attack') return;
      const unit = unitOf(play, action.unit);
      const { armed, moved } = turnOf(play);
      remove(armed, unit.id);
      // B37
      if (kindOf(play, unit).doubleShot && !moved.includes(unit.id)) next(play, { step: 'strike', unit: unit.id });
      beginCombat(play, unit, unitOf(play, action.target), false);
    },
  },

  draw: {
    run(play, { seat }) {
      const turn = turnOf(play);
      turn.phase = 'draw';
      turn.ordered = [];
      turn.armed = [];
      drawCards(play, seat, 'command', 1);
    },
  },

  /** B11 */
  income: {
    ask: (_, { seat }) =>
      asks(
        seat,
        'income',
        INCOMES.map((income) => ({ type: 'income', income })),
      ),
    answer(play, { seat }, action) {
      if (action.type !== 'income') return;
      const cards = INCOMES.indexOf(action.income);
      changeLore(play, seat, 2 - cards);
      drawCards(play, seat, 'lore', cards);
      const held = sideOf(play, seat).loreHand.length;
      next(play, { step: 'discardLore', seat, keep: Math.min(LORE_HAND, action.income === 'cards' ? held - 1 : held) });
    },
  },

  discardLore: {
    skip: (position, { seat, keep }) => sideOf(position, seat).loreHand.length <= keep,
    ask(position, { seat, keep }) {
      const hand = sideOf(position, seat).loreHand;
      return asks(seat, 'discardLore', cardActions(hand), { count: hand.length - keep });
    },
    answer(play, step, action) {
      if (action.type === 'card') discard(play, step.seat, 'lore', action.card);
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;
