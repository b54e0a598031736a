import { distinct, range } from '#main/engine/list.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { FACES } from '#shared/games/battle/constants.ts';
import { between } from '#shared/games/battle/field.ts';
import { modifier } from '../modifiers.ts';
import { asks, type BattleHandlers, combatOf, DONE, next, type Play, type Position, rivalOf, sideOf, trigger } from '../play.ts';
import { rangeOf, sees } from '../sight.ts';
import type { Unit } from '../state.ts';
import { isWeak, stands, unitOf } from '../units.ts';
import { diceFor, facesOf } from './dice.ts';

export function listAttacks(position: Position, unit: Unit, actions: BattleAction[]): BattleAction[] {
  if (unit.stun) return actions;
  const most = rangeOf(position, unit);
  for (const target of position.state.units) {
    if (target.seat === unit.seat || !stands(target)) continue;
    const distance = between(unit.hex, target.hex);
    if (distance === 1 || (distance <= most && sees(position, unit, target.hex)))
      actions.push({ type: 'attack', unit: unit.id, target: target.id });
  }
  return actions;
}

/** B17 */
export function beginCombat(play: Play, unit: Unit, target: Unit, counter: boolean): void {
  play.state.combats.push({
    attacker: unit.id,
    target: target.id,
    from: unit.hex,
    at: target.hex,
    counter,
    weak: isWeak(play, unit),
    dice: [],
    cover: 0,
    retreats: 0,
    direction: 0,
    countered: false,
    influenced: [],
    gone: [],
  });
  play.referee.report({
    type: 'attacked',
    seat: unit.seat,
    unit: unit.id,
    target: target.id,
    counter,
    dice: diceFor(play, unit, target),
  });
  next(play, { step: 'window', seat: target.seat, when: 'targeted', hex: null }, { step: 'roll' }, { step: 'combatOver' });
  trigger(play, 'targeted', target, unit);
}

function throwDice(play: Play, thrown: number[]): void {
  const combat = combatOf(play);
  const { seat } = unitOf(play, combat.attacker);
  const { tally } = sideOf(play, seat);
  const hitting = facesOf(play, combat);
  for (const index of thrown) {
    const face = play.referee.roll(FACES);
    combat.dice[index] = { face, use: null };
    tally.dice++;
    tally.hits += Number(hitting.includes(face));
    tally.expected += hitting.length / FACES.length;
  }
  play.referee.report({ type: 'rolled', seat, faces: combat.dice.map(({ face }) => face), thrown });
}

export const attackSteps = {
  /** One more attack, outside the usual one for an order. */
  strike: {
    skip: (position, { unit }) => listAttacks(position, unitOf(position, unit), []).length === 0,
    ask: (position, { unit }) =>
      asks(unitOf(position, unit).seat, 'strike', listAttacks(position, unitOf(position, unit), [DONE]), { unit }),
    answer(play, { unit }, action) {
      if (action.type === 'attack') beginCombat(play, unitOf(play, unit), unitOf(play, action.target), false);
    },
  },

  roll: {
    run(play) {
      const { attacker, target } = combatOf(play);
      const unit = unitOf(play, attacker);
      const { seat } = unit;
      const dice = unit.stun ? 0 : diceFor(play, unit, unitOf(play, target));
      next(play, { step: 'damage' });
      if (dice === 0) return;
      throwDice(play, range(dice));
      next(
        play,
        { step: 'reroll', seat, left: Math.max(0, modifier(play, unit, 'rerolls')) },
        { step: 'window', seat, when: 'rolled', hex: null },
        { step: 'window', seat: rivalOf(seat), when: 'struck', hex: null },
        { step: 'commit' },
      );
      trigger(play, 'rolled', unit, unitOf(play, target));
    },
  },

  reroll: {
    skip: (_, { left }) => left === 0,
    ask(position, { seat, left }) {
      const faces = distinct(combatOf(position).dice.map(({ face }) => face));
      return asks(seat, 'reroll', [DONE, ...faces.map((face) => ({ type: 'reroll', face }) as const)], { count: left });
    },
    answer(play, step, action) {
      if (action.type !== 'reroll') return;
      const { dice } = combatOf(play);
      throwDice(play, [dice.findIndex(({ face }) => face === action.face)]);
      next(play, { ...step, left: step.left - 1 });
    },
  },
} satisfies Partial<BattleHandlers>;
