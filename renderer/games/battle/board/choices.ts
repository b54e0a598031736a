import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { setHovered } from '#renderer/play/board/hover.ts';
import { focusBoard } from '#renderer/play/focus.ts';
import { same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { BattleAdvice } from '#shared/games/battle/advice.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import { act, actOn } from '../acting.ts';
import { commit } from '../dice/committing.ts';
import { battleNow, useAdvice, useBattle, useDecision, useSelection } from '../state.ts';
import { type Choices, choicesOf, NONE } from './offered.ts';
import { isExtra, withoutPlan } from './plans.ts';

/** They stay while a move is on its way, so that the board is marked once for each prompt. */
export function useChoices(): Choices {
  const view = useBattle((shown) => shown.view);
  const idle = useBattle(({ playing, deputised }) => playing !== null || deputised);
  const decision = useDecision();
  const advice = useAdvice();
  const wanted = useSelection(useShallow(({ selected, kind, plans }) => ({ selected, kind, plans })));
  return useMemo(() => (idle ? NONE : choicesOf(view, decision, advice, wanted)), [idle, view, decision, advice, wanted]);
}

/** To pick a unit is to think again about it, so its plan is dropped. */
export function select(unit: UnitId): void {
  const extra = isExtra(battleNow().decision?.prompt.ask ?? 'move');
  useSelection.setState(({ plans }) => ({ selected: unit, plans: withoutPlan(plans, { unit, extra }) }));
}

export function choose(hex: Hex | null): void {
  const { view, decision, advice } = battleNow();
  const choice = choicesOf(view, decision, advice, useSelection.getState()).choices.find((each) => each.hex === hex);
  if (!choice) return;
  const { does, unit, action, plan } = choice;
  if (unit !== undefined && (does === 'select' || does === 'replan' || does === 'order')) select(unit);
  // Its tooltip would come back over the next choice.
  setHovered(null);
  // No new prompt will place the focus, and the button that has it may go.
  if (!action) setTimeout(() => document.activeElement === document.body && focusBoard());
  if (plan) actOn(plan, action);
  else if (action?.type === 'commit') commit(action);
  else if (action) act(action);
}

export const reasonFor = (advice: BattleAdvice | null, action: BattleAction) =>
  advice?.refusals.find((refusal) => same(refusal.action, action))?.reason;
