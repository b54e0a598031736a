import type { Seat } from '../../../shared/game';
import { type BattleAction, INCOMES } from '../../../shared/games/battle/actions';
import { LAST_ROUND, LORE_HAND } from '../../../shared/games/battle/words';
import { remove } from '../../engine/list';
import { beginCombat, listAttacks } from './combat/attack';
import { loreOrEnd, playLore } from './lore';
import { listMoves, march, moveValue } from './movement';
import { discard, drawCards } from './piles';
import {
  asks,
  type BattleHandlers,
  cardActions,
  changeLore,
  DONE,
  endGame,
  leaders,
  next,
  type Reading,
  rivalOf,
  sideOf,
  turnOf,
  winningSeat,
} from './play';
import { takings } from './score';
import type { Turn } from './state';
import { kindOf, stands, unitOf } from './units';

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
  slew: false,
  boons: [],
});

/** B33 */
function compulsions(reading: Reading, seat: Seat): BattleAction[] {
  const actions: BattleAction[] = [];
  const { lore } = sideOf(reading, seat);
  for (const unit of reading.state.units) {
    if (unit.seat !== seat || !stands(unit)) continue;
    const cost = kindOf(reading, unit).compelled;
    if (cost > 0 && cost <= lore && !turnOf(reading).compelled.includes(unit.id)) listMoves(reading, unit, 1, actions);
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
      }
      state.stage = 'battle';
      state.turn = newTurn(seat);
      for (const side of state.sides) side.playedLore = false;
      play.table.report({ type: 'turn', seat, round: state.round });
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
    },
  },

  move: {
    ask(reading, { seat }) {
      const { ordered, moved } = turnOf(reading);
      const actions = [DONE];
      for (const id of ordered) {
        const unit = unitOf(reading, id);
        if (!moved.includes(id)) listMoves(reading, unit, moveValue(reading, unit), actions);
      }
      return loreOrEnd(reading, seat, 'move', actions);
    },
    answer(play, step, action) {
      if (action.type === 'done') turnOf(play).phase = 'attack';
      else next(play, step);
      if (action.type === 'lore') playLore(play, step.seat, action.card, null);
      if (action.type !== 'move') return;
      turnOf(play).moved.push(action.unit);
      march(play, unitOf(play, action.unit), action.hex, 'march');
    },
  },

  compel: {
    moot: (reading, { seat }) => compulsions(reading, seat).length === 0,
    ask: (reading, { seat }) => asks(seat, 'compel', [DONE, ...compulsions(reading, seat)]),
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
    ask(reading, { unit, n }) {
      const mover = unitOf(reading, unit);
      return asks(mover.seat, 'shift', listMoves(reading, mover, n, [DONE]), { unit, count: n });
    },
    answer(play, { unit }, action) {
      if (action.type === 'move') march(play, unitOf(play, unit), action.hex, 'shift');
    },
  },

  attack: {
    ask(reading, { seat }) {
      const actions = [DONE];
      for (const id of turnOf(reading).armed) listAttacks(reading, unitOf(reading, id), actions);
      return loreOrEnd(reading, seat, 'attack', actions);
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

  score: {
    run(play, { seat }) {
      const { banners, scenario, lore, hexes } = takings(play, seat);
      const { tally } = sideOf(play, seat);
      const turn = turnOf(play);
      turn.phase = 'score';
      turn.ordered = [];
      turn.armed = [];
      tally.banners += banners;
      tally.scenario += scenario;
      if (banners + scenario > 0) play.table.report({ type: 'scored', seat, banners, scenario, hexes });
      changeLore(play, seat, lore);
      turn.phase = 'draw';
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
    moot: (reading, { seat, keep }) => sideOf(reading, seat).loreHand.length <= keep,
    ask(reading, { seat, keep }) {
      const hand = sideOf(reading, seat).loreHand;
      return asks(seat, 'discardLore', cardActions(hand), { count: hand.length - keep });
    },
    answer(play, step, action) {
      if (action.type === 'card') discard(play, step.seat, 'lore', action.card);
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;
