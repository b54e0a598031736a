import { useMemo } from 'react';
import { type Decision, same } from '../../../../shared/game';
import type { BattleAction } from '../../../../shared/games/battle/actions';
import type { BattleAdvice, Forecast } from '../../../../shared/games/battle/advice';
import { OFF_FIELD, stepFrom } from '../../../../shared/games/battle/field';
import type { Battle } from '../../../../shared/games/battle/terms';
import type { BattleView } from '../../../../shared/games/battle/view';
import type { Hex, UnitId } from '../../../../shared/games/battle/words';
import { act, battleNow, useAttention, useBattle } from '../state';

/** What a click on a hex does. */
export interface HexChoice {
  hex: Hex;
  does: 'select' | 'order' | 'move' | 'attack' | 'pick' | 'influence' | 'place' | 'lay' | 'lift' | 'side';
  /** None where the click only selects a unit. */
  action?: BattleAction;
  unit?: UnitId;
  /** From the mover's own hex. */
  path?: Hex[];
  forecast?: Forecast;
}

export interface Choices {
  choices: HexChoice[];
  /** The unit whose moves or attacks are on offer. */
  actor: UnitId | null;
  /** The kind of unit that a click would deploy. */
  kind: string | null;
}

const NONE: Choices = { choices: [], actor: null, kind: null };

/** The board shows one unit's moves or attacks at a time: those of `selected`, or else of the first that has any. */
export function choicesOf(
  view: BattleView,
  decision: Decision<Battle> | null,
  advice: BattleAdvice | null,
  wanted: { selected: UnitId | null; kind: string | null },
): Choices {
  if (!decision?.actions.length) return NONE;
  const { actions } = decision;
  const actors = [
    ...new Set(actions.flatMap((action) => (action.type === 'move' || action.type === 'attack' ? [action.unit] : []))),
  ];
  const actor = actors.find((unit) => unit === wanted.selected) ?? actors[0] ?? null;
  const kinds = actions.flatMap((action) => (action.type === 'lay' ? [action.kind] : []));
  const kind = kinds.find((each) => each === wanted.kind) ?? kinds[0] ?? null;
  const hexOf = (unit: UnitId | undefined) => view.units[unit ?? -1]?.hex ?? OFF_FIELD;

  function choiceOf(action: BattleAction): Omit<HexChoice, 'action'> | false {
    switch (action.type) {
      case 'move': {
        const { unit, hex } = action;
        const route = advice?.routes.find((each) => each.unit === unit && each.hex === hex);
        return unit === actor && { does: 'move', hex, unit, path: [hexOf(unit), ...(route?.path ?? [hex])] };
      }
      case 'attack': {
        const { unit, target } = action;
        const forecast = advice?.forecasts.find((each) => each.unit === unit && each.target === target);
        return unit === actor && { does: 'attack', hex: hexOf(target), unit: target, forecast };
      }
      case 'order':
      case 'unit':
        return { does: action.type === 'unit' ? 'pick' : 'order', hex: hexOf(action.unit), unit: action.unit };
      case 'commit':
        return { does: 'influence', hex: hexOf(action.unit), unit: action.unit };
      case 'side':
        return { does: 'side', hex: stepFrom(hexOf(decision?.prompt.unit), action.direction) };
      case 'hex':
        return { does: 'place', hex: action.hex };
      case 'lay':
        return action.kind === kind && { does: 'lay', hex: action.hex };
      case 'lift':
        return { does: 'lift', hex: action.hex };
      default:
        return false;
    }
  }

  const direct = actions.flatMap((action) => {
    const choice = choiceOf(action);
    return choice && choice.hex !== OFF_FIELD ? [{ ...choice, action }] : [];
  });
  const others = actors.filter((unit) => unit !== actor).map((unit): HexChoice => ({ does: 'select', hex: hexOf(unit), unit }));
  return { choices: [...direct, ...others], actor, kind };
}

export function useChoices(): Choices {
  const view = useBattle((shown) => shown.view);
  const decision = useBattle((shown) => shown.decision);
  const advice = useBattle((shown) => shown.advice);
  const selected = useAttention((attention) => attention.selected);
  const kind = useAttention((attention) => attention.kind);
  return useMemo(() => choicesOf(view, decision, advice, { selected, kind }), [view, decision, advice, selected, kind]);
}

export function choose(hex: Hex | null): void {
  const { view, decision, advice } = battleNow();
  const choice = choicesOf(view, decision, advice, useAttention.getState()).choices.find((each) => each.hex === hex);
  if (choice?.action) act(choice.action);
  else if (choice) useAttention.setState({ selected: choice.unit });
}

export const offers = (decision: Decision<Battle> | null, action: BattleAction): boolean =>
  decision?.actions.some((each) => same(each, action)) ?? false;

export const reasonFor = (advice: BattleAdvice | null, action: BattleAction) =>
  advice?.refusals.find((refusal) => same(refusal.action, action))?.reason;
