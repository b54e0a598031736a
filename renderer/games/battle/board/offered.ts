import { type Decision, same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Approach, BattleAdvice, Forecast, Route, Stake } from '#shared/games/battle/advice.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import { OFF_FIELD, stepFrom } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { BattleView } from '#shared/games/battle/view.ts';
import { isExtra, offers, type Plan, plansAt } from './plans.ts';

/** What a click on a hex does. */
export interface HexChoice {
  hex: Hex;
  does: 'select' | 'replan' | 'order' | 'move' | 'attack' | 'pick' | 'influence' | 'place' | 'lay' | 'lift' | 'side';
  /** None where the click only selects a unit, or only makes a plan. */
  action?: BattleAction;
  /** What is to be done once the rules ask for it. */
  plan?: Plan;
  unit?: UnitId;
  /** From the mover's own hex. */
  path?: Hex[];
  /** The enemies that it could attack from there. */
  targets?: UnitId[];
  forecast?: Forecast;
  stake?: Stake;
}

export interface Choices {
  choices: HexChoice[];
  /** The unit whose moves or attacks are on offer. */
  actor: UnitId | null;
  acts: 'move' | 'attack';
  /** The kind of unit that a click would deploy. */
  kind: string | null;
}

export interface Wanted {
  selected: UnitId | null;
  kind: string | null;
  plans: Plan[];
}

export const NONE: Choices = { choices: [], actor: null, acts: 'move', kind: null };

/** The keyboard starts at the first. */
const ORDER_OF_CHOICES: HexChoice['does'][] = ['order', 'move', 'attack', 'select', 'replan'];

/**
 * The board shows one unit's moves or attacks at a time: those of `selected`, or else of the likeliest that has no plan.
 * An enemy that is out of that unit's reach is offered to another unit.
 */
export function choicesOf(
  view: BattleView,
  decision: Decision<Battle> | null,
  advice: BattleAdvice | null,
  wanted: Wanted,
): Choices {
  if (!decision?.actions.length || !advice) return NONE;
  const { actions, prompt } = decision;
  const { routes, approaches, forecasts, stakes } = advice;
  const acts = actions.some(({ type }) => type === 'attack') ? 'attack' : 'move';
  const plans = plansAt(wanted.plans, view.units, decision);
  const isFree = (unit: UnitId) => !plans.some((plan) => plan.unit === unit);
  const actors = [...new Set([...advice.actors, ...[...routes, ...approaches].map(({ unit }) => unit)])];
  const actor = actors.find((unit) => unit === wanted.selected) ?? actors.find(isFree) ?? actors[0] ?? null;
  const kinds = actions.flatMap((action) => (action.type === 'lay' ? [action.kind] : []));
  const kind = kinds.find((each) => each === wanted.kind) ?? kinds[0] ?? null;
  const hexOf = (unit: UnitId | undefined) => view.units[unit ?? -1]?.hex ?? OFF_FIELD;
  const isOpen = ({ unit, hex }: Route | Approach) => !plans.some((plan) => plan.hex === hex && plan.unit !== unit);

  function attackerOf(target: UnitId): UnitId | null {
    const able = forecasts.filter((each) => each.target === target);
    if (able.some(({ unit }) => unit === actor)) return actor;
    return able.sort((a, b) => (a.damage[0] ?? 0) - (b.damage[0] ?? 0))[0]?.unit ?? actor;
  }

  function choiceOf(action: BattleAction): Omit<HexChoice, 'action'> | false {
    switch (action.type) {
      case 'move': {
        const { unit, hex } = action;
        const route = routes.find((each) => each.unit === unit && each.hex === hex && !each.first);
        return (
          unit === actor && { does: 'move', hex, unit, path: [hexOf(unit), ...(route?.path ?? [hex])], targets: route?.targets }
        );
      }
      case 'attack': {
        const { unit, target } = action;
        const forecast = forecasts.find((each) => each.unit === unit && each.target === target);
        return unit === attackerOf(target) && { does: 'attack', hex: hexOf(target), unit: target, forecast };
      }
      case 'order':
        return { does: 'order', hex: hexOf(action.unit), unit: action.unit };
      case 'unit':
        return {
          does: 'pick',
          hex: hexOf(action.unit),
          unit: action.unit,
          stake: stakes.find((each) => same(each.action, action)),
        };
      case 'commit':
        return { does: 'influence', hex: hexOf(action.unit), unit: action.unit };
      case 'side':
        return { does: 'side', hex: stepFrom(hexOf(prompt.unit), action.direction) };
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

  function planned({ unit, hex, path: steps, first }: Route | Approach, target?: UnitId) {
    const [move, path] = [{ type: 'move', unit, hex } as const, [hexOf(unit), ...steps]];
    const plan = { unit, hex, path, target, extra: isExtra(prompt.ask) };
    return { action: first ?? (offers(decision, move) ? move : undefined), plan, path: steps.length > 0 ? path : undefined };
  }

  const direct = actions.flatMap((action) => {
    const choice = choiceOf(action);
    return choice && choice.hex !== OFF_FIELD ? [{ ...choice, action }] : [];
  });
  const later = routes
    .filter((route) => route.unit === actor && isOpen(route))
    .map((route): HexChoice => ({ does: 'move', hex: route.hex, unit: route.unit, targets: route.targets, ...planned(route) }));
  const open = approaches.filter(isOpen);
  const charges = [...open.filter(({ unit }) => unit === actor), ...open.filter(({ unit }) => isFree(unit))].map(
    (approach): HexChoice => {
      const { forecast } = approach;
      return {
        does: 'attack',
        hex: hexOf(forecast.target),
        unit: forecast.target,
        forecast,
        ...planned(approach, forecast.target),
      };
    },
  );
  const others = actors
    .filter((unit) => unit !== actor || !isFree(unit))
    .map((unit): HexChoice => ({ does: isFree(unit) ? 'select' : 'replan', hex: hexOf(unit), unit }));

  const all: HexChoice[] = [...direct, ...later, ...charges, ...others];
  const aside = ({ forecast, unit }: HexChoice) => Number((forecast?.unit ?? unit) !== actor) / 2;
  const rank = (choice: HexChoice) => ORDER_OF_CHOICES.indexOf(choice.does) + aside(choice);
  const choices = all.filter((choice) => all.find(({ hex }) => hex === choice.hex) === choice);
  return { choices: choices.sort((a, b) => rank(a) - rank(b)), actor, acts, kind };
}
