import { must } from '#main/engine/list.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Reason } from '#shared/games/battle/advice.ts';
import type { Hex, Timing, UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { spend } from './piles.ts';
import { asks, type BattleHandlers, DONE, next, type Play, type Position, sideOf } from './play.ts';
import type { Step } from './steps.ts';
import { comesTooLate, guardsInVain, isTarget, targetsOf } from './targets.ts';

/** B12: why a card in a seat's hand cannot be played, if it cannot. */
export function loreRefusal(position: Position, seat: Seat, id: string, when: string, fallen: Hex | null): Reason | undefined {
  const side = sideOf(position, seat);
  const { cost, target, when: time } = position.world.lore(id);
  if (side.playedLore) return 'playedThisTurn';
  if (cost > side.lore) return 'lore';
  if (time !== when) return 'wrongTime';
  if (!target) return undefined;
  if (time === 'struck' && guardsInVain(position, target)) return 'noTarget';
  const helped = position.state.units.some(
    (unit) => isTarget(position, seat, target, unit, fallen) && !comesTooLate(position, target, unit),
  );
  return helped ? undefined : 'noTarget';
}

/** Whether, for all that its rival knows, a seat could play a card. */
function mayHold(position: Position, seat: Seat, when: Timing): boolean {
  const { playedLore, loreHand, lore, faction } = sideOf(position, seat);
  return !playedLore && loreHand.length > 0 && lore >= position.world.cheapest(faction, when);
}

function listLore(position: Position, seat: Seat, when: Timing, fallen: Hex | null, actions: BattleAction[]): BattleAction[] {
  const hand = sideOf(position, seat).loreHand;
  hand.forEach((card, index) => {
    if (hand.indexOf(card) === index && !loreRefusal(position, seat, card, when, fallen)) actions.push({ type: 'lore', card });
  });
  return actions;
}

/** A step of the seat's own turn, with its lore cards. With nothing else left to do in it, it is a window. */
export function loreOrEnd(
  position: Position,
  seat: Seat,
  when: 'order' | 'move' | 'attack',
  actions: BattleAction[],
): Decision<Battle> {
  const decision = asks(seat, when, actions);
  if (!mayHold(position, seat, when)) return decision;
  if (actions.length === 1) decision.window = 'play';
  listLore(position, seat, when, null, actions);
  return decision;
}

function applyTo(play: Play, card: string, units: UnitId[], hex: Hex | null): void {
  const { effects } = must(play.world.lore(card).target, 'target');
  next(play, ...units.flatMap((unit) => effects.map((_, index): Step => ({ step: 'unitEffect', card, index, unit, hex }))));
}

export function playLore(play: Play, seat: Seat, card: string, hex: Hex | null): void {
  const { cost, target, effects = [] } = play.world.lore(card);
  const side = sideOf(play, seat);
  side.lore -= cost;
  side.playedLore = true;
  spend(play, seat, 'lore', card);
  play.referee.report({ type: 'played', seat, card });
  next(play, ...effects.map((_, index): Step => ({ step: 'playerEffect', seat, card, index })));
  if (target?.count === 'all')
    applyTo(
      play,
      card,
      targetsOf(play, seat, target, hex).map(({ id }) => id),
      hex,
    );
  else if (target) next(play, { step: 'pick', seat, card, picked: [], hex });
}

function candidates(position: Position, { seat, card, picked, hex }: Step & { step: 'pick' }): UnitId[] {
  const target = must(position.world.lore(card).target, 'target');
  if (picked.length === (target.count ?? 1)) return [];
  return targetsOf(position, seat, target, hex).flatMap(({ id }) => (picked.includes(id) ? [] : [id]));
}

export const loreSteps = {
  window: {
    skip: (position, { seat, when }) => !mayHold(position, seat, when),
    ask: (position, { seat, when, hex }) => ({
      ...asks(seat, when, listLore(position, seat, when, hex, [DONE])),
      window: 'reaction',
    }),
    answer(play, { seat, hex }, action) {
      if (action.type === 'lore') playLore(play, seat, action.card, hex);
    },
  },

  pick: {
    ask(position, step) {
      const units = candidates(position, step).map((unit) => ({ type: 'unit', unit }) as const);
      return asks(step.seat, 'pick', step.picked.length > 0 ? [DONE, ...units] : units, { card: step.card });
    },
    answer(play, step, action) {
      const more = { ...step, picked: action.type === 'unit' ? [...step.picked, action.unit] : step.picked };
      if (action.type === 'unit' && candidates(play, more).length > 0) next(play, more);
      else applyTo(play, step.card, more.picked, step.hex);
    },
  },
} satisfies Partial<BattleHandlers>;
