// The rules ask for all orders, then all moves, then all attacks. A plan lets one click stand for a unit's part in all three.
import { type Decision, same } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { UnitView } from '#shared/games/battle/view.ts';

export interface Plan {
  unit: UnitId;
  /** Where it will stand, which may be where it stands now. */
  hex: Hex;
  /** From its own hex. */
  path: Hex[];
  target?: UnitId;
  /** For a pursuit, or another move and attack that no order gives. */
  extra: boolean;
}

const EXTRA_ASKS: Ask[] = ['advance', 'shift', 'strike'];
export const isExtra = (ask: Ask): boolean => EXTRA_ASKS.includes(ask);

export const offers = (decision: Decision<Battle> | null, action: BattleAction): boolean =>
  decision?.actions.some((each) => same(each, action)) ?? false;

const moveOf = ({ unit, hex }: Plan): BattleAction => ({ type: 'move', unit, hex });
const attacksOf = ({ unit, target }: Plan): BattleAction[] => (target === undefined ? [] : [{ type: 'attack', unit, target }]);

/** The plans that bear on a prompt. One for an order lapses if that was refused or taken back. */
export const plansAt = (plans: Plan[], units: UnitView[], { seat, prompt }: Decision<Battle>): Plan[] =>
  plans.filter(
    ({ unit, extra }) => units[unit]?.seat === seat && extra === isExtra(prompt.ask) && (extra || units[unit].ordered),
  );

export const withoutPlan = (plans: Plan[], { unit, extra }: Pick<Plan, 'unit' | 'extra'>): Plan[] =>
  plans.filter((plan) => plan.unit !== unit || plan.extra !== extra);

/** What is left of the plans once an action has answered a prompt. */
export function plansAfter(plans: Plan[], ask: Ask, action: BattleAction): Plan[] {
  // The card may change where units can go.
  if (action.type === 'lore' && ask === 'move') return [];
  if (action.type !== 'attack' && (action.type !== 'move' || ask === 'compel')) return plans;
  const { unit } = action;
  // The game may have made an extra attack unasked.
  if (ask === 'attack') return plans.filter((plan) => plan.unit !== unit && !plan.extra);
  const goesOn = (plan: Plan) => action.type === 'move' && action.hex === plan.hex && plan.target !== undefined;
  return plans.filter((plan) => plan.unit !== unit || plan.extra !== isExtra(ask) || goesOn(plan));
}

function plannedMove(plans: Plan[], units: UnitView[], decision: Decision<Battle>): BattleAction | undefined {
  const going = plans.filter((plan) => offers(decision, moveOf(plan)));
  const blocks = (plan: Plan) => going.some((other) => other !== plan && other.path.includes(plan.hex));
  const next = going.find((plan) => !blocks(plan)) ?? going[0];
  if (next) return moveOf(next);
  const movers = decision.actions.filter((action) => action.type === 'move');
  const stays = ({ unit }: { unit: UnitId }) => plans.some((plan) => plan.unit === unit && plan.hex === units[unit]?.hex);
  return movers.length > 0 && movers.every(stays) ? { type: 'done' } : undefined;
}

/** The answer that the plans give to a prompt, if they give one. */
export function plannedAction(all: Plan[], units: UnitView[], decision: Decision<Battle>): BattleAction | undefined {
  const plans = plansAt(all, units, decision);
  const { ask } = decision.prompt;
  if (ask === 'move' || ask === 'shift') return plannedMove(plans, units, decision);
  return plans.flatMap(attacksOf).find((action) => offers(decision, action));
}

/** The plans that can still be carried out, as the player is asked. After an undo, one would make the same move again. */
export function plansLeft(all: Plan[], units: UnitView[], decision: Decision<Battle>, undone: boolean): Plan[] {
  const plans = plansAt(all, units, decision);
  const { ask } = decision.prompt;
  if (ask === 'order') return plans;
  if (undone) return [];
  if (ask === 'move') return plans.filter((plan) => plan.hex === units[plan.unit]?.hex || offers(decision, moveOf(plan)));
  return ask === 'attack' ? plans.filter((plan) => attacksOf(plan).some((action) => offers(decision, action))) : all;
}
