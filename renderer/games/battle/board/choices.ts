import { useMemo } from 'react';
import { setHovered } from '#renderer/play/board/hover.ts';
import { type Decision, same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { BattleAdvice, Forecast } from '#shared/games/battle/advice.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import { OFF_FIELD, stepFrom } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { BattleView } from '#shared/games/battle/view.ts';
import { act, battleNow, useAdvice, useBattle, useDecision, useSelection } from '../state.ts';

/** What a click on a hex does. */
export interface HexChoice {
  hex: Hex;
  does: 'select' | 'order' | 'move' | 'attack' | 'pick' | 'influence' | 'place' | 'lay' | 'lift' | 'side';
  /** None where the click only selects a unit. */
  action?: BattleAction;
  unit?: UnitId;
  /** From the mover's own hex. */
  path?: Hex[];
  /** The enemies that it could attack from there. */
  targets?: UnitId[];
  forecast?: Forecast;
}

export interface Choices {
  choices: HexChoice[];
  /** The unit whose moves or attacks are on offer. */
  actor: UnitId | null;
  acts: 'move' | 'attack';
  /** The kind of unit that a click would deploy. */
  kind: string | null;
}

const NONE: Choices = { choices: [], actor: null, acts: 'move', kind: null };

/**
 * The board shows one unit's moves or attacks at a time: those of `selected`, or else of the first that has any.
 * An enemy that is out of that unit's reach is offered to whichever other unit is likeliest to hurt it.
 */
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

  function attackerOf(target: UnitId): UnitId | null {
    const able = advice?.forecasts.filter((each) => each.target === target) ?? [];
    if (able.some(({ unit }) => unit === actor)) return actor;
    return able.sort((a, b) => (a.damage[0] ?? 0) - (b.damage[0] ?? 0))[0]?.unit ?? actor;
  }

  function choiceOf(action: BattleAction): Omit<HexChoice, 'action'> | false {
    switch (action.type) {
      case 'move': {
        const { unit, hex } = action;
        const route = advice?.routes.find((each) => each.unit === unit && each.hex === hex);
        return (
          unit === actor && { does: 'move', hex, unit, path: [hexOf(unit), ...(route?.path ?? [hex])], targets: route?.targets }
        );
      }
      case 'attack': {
        const { unit, target } = action;
        const forecast = advice?.forecasts.find((each) => each.unit === unit && each.target === target);
        return unit === attackerOf(target) && { does: 'attack', hex: hexOf(target), unit: target, forecast };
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
  const acts = actions.some(({ type }) => type === 'attack') ? 'attack' : 'move';
  // The keyboard starts at the first.
  const aside = ({ forecast }: HexChoice) => Number(forecast !== undefined && forecast.unit !== actor);
  return { choices: [...direct.sort((a, b) => aside(a) - aside(b)), ...others], actor, acts, kind };
}

/** They stay while a move is on its way, so that the board is marked once for each prompt. */
export function useChoices(): Choices {
  const view = useBattle((shown) => shown.view);
  const playing = useBattle((shown) => shown.playing !== null);
  const decision = useDecision();
  const advice = useAdvice();
  const selected = useSelection((selection) => selection.selected);
  const kind = useSelection((selection) => selection.kind);
  return useMemo(
    () => (playing ? NONE : choicesOf(view, decision, advice, { selected, kind })),
    [playing, view, decision, advice, selected, kind],
  );
}

export function choose(hex: Hex | null): void {
  const { view, decision, advice } = battleNow();
  const choice = choicesOf(view, decision, advice, useSelection.getState()).choices.find((each) => each.hex === hex);
  if (choice?.action) {
    // Its tooltip would come back over the next choice.
    setHovered(null);
    act(choice.action);
  } else if (choice) useSelection.setState({ selected: choice.unit });
}

export const offers = (decision: Decision<Battle> | null, action: BattleAction): boolean =>
  decision?.actions.some((each) => same(each, action)) ?? false;

export const reasonFor = (advice: BattleAdvice | null, action: BattleAction) =>
  advice?.refusals.find((refusal) => same(refusal.action, action))?.reason;
