import { choicesOf, type HexChoice, type Wanted } from '#renderer/games/battle/board/offered.ts';
import { isExtra, type Plan, plannedAction, plansAfter, plansLeft, withoutPlan } from '#renderer/games/battle/board/plans.ts';
import { same } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { cell, choice, type Driver, type Turn } from './driver.ts';

const unitCell = ({ view }: Turn<Battle>, unit: UnitId) => cell(view.units[unit]?.hex);

/** What the window holds for the turn: the unit that was picked, and the plans. */
const NOTHING_WANTED: Wanted = { selected: null, kind: null, plans: [] };
let wanted = NOTHING_WANTED;

const choicesIn = ({ view, decision, advice }: Turn<Battle>) => choicesOf(view, decision, advice, wanted).choices;

type Intention = Pick<Plan, 'unit' | 'hex' | 'target'>;

const STEPS_OF_A_PLAN: BattleAction['type'][] = ['order', 'move', 'done', 'pursue', 'attack'];

/**
 * What the hints ahead have each unit do. They reach only to the first roll, so another unit is sent to attack only where it
 * will have one target, and those attacks may come in another order than later hints would give.
 */
function intentions(turn: Turn<Battle>): Intention[] {
  const { view, advice, decision } = turn;
  const steps = [turn, ...turn.ahead()];
  const cut = steps.findIndex(({ action }) => !STEPS_OF_A_PLAN.includes(action.type));
  const actions = steps
    .slice(0, cut < 0 ? undefined : cut)
    .filter((step) => step.decision.prompt.ask !== 'compel')
    .map(({ action }) => action);
  const extra = isExtra(decision.prompt.ask);
  if (decision.prompt.ask === 'advance' && turn.action.type !== 'pursue') return [];
  const attack = actions.find((action) => action.type === 'attack');
  // Plans wait for a lore card that is played before the attacks.
  const fights = attack !== undefined || (steps[cut]?.action.type === 'lore' && steps[cut].decision.prompt.ask === 'attack');
  const named = actions.flatMap((action) => ('unit' in action ? (action.unit ?? []) : []));
  const units = view.units.filter(({ id, ordered }) => named.includes(id) || (ordered && !extra));
  return units.flatMap(({ id: unit, hex: home }): Intention[] => {
    const move = actions.find((action) => action.type === 'move' && action.unit === unit);
    const hex = move?.type === 'move' ? move.hex : fights ? home : null;
    if (hex === null || wanted.plans.some((plan) => plan.unit === unit && plan.extra === extra)) return [];
    const targets =
      advice.routes.find((route) => route.unit === unit && route.hex === hex)?.targets ??
      advice.approaches.flatMap((each) => (each.unit === unit && each.hex === hex ? each.forecast.target : []));
    const target = attack?.unit === unit ? attack.target : fights && targets.length === 1 ? targets[0] : undefined;
    return [{ unit, hex, target }];
  });
}

/** The click that does most of what one unit is to do. */
function bestClick(turn: Turn<Battle>, intended: Intention[]): HexChoice | undefined {
  const choices = choicesIn(turn);
  const goesThere = ({ unit, hex }: Intention, { plan, action }: HexChoice) =>
    plan ? plan.unit === unit && plan.hex === hex : same(action, { type: 'move', unit, hex });
  const find = (targetOf: (intention: Intention) => UnitId | undefined) =>
    choices.find((each) => intended.some((one) => goesThere(one, each) && each.plan?.target === targetOf(one)));
  return find(({ target }) => target) ?? find(() => undefined);
}

async function pick(turn: Turn<Battle>, unit: UnitId): Promise<void> {
  wanted = { ...wanted, selected: unit, plans: withoutPlan(wanted.plans, { unit, extra: isExtra(turn.decision.prompt.ask) }) };
  await turn.click(unitCell(turn, unit));
}

/** Clicks hexes and enemies until that sends an action, which it gives. With no such click left it gives none. */
async function plan(turn: Turn<Battle>): Promise<BattleAction | undefined> {
  const { view, decision, action } = turn;
  let intended = intentions(turn);
  for (;;) {
    let best = bestClick(turn, intended);
    if (!best && action.type === 'move' && intended.some(({ unit }) => unit === action.unit)) {
      await pick(turn, action.unit);
      best = bestClick(turn, intended);
    }
    if (!best) return undefined;
    const { plan: made } = best;
    if (made) wanted = { ...wanted, selected: null, plans: [...wanted.plans, made] };
    await turn.click(cell(best.hex));
    const sent = best.action ?? plannedAction(wanted.plans, view.units, decision);
    if (sent) return sent;
    intended = intended.filter(({ unit }) => unit !== made?.unit);
  }
}

/** Picks the unit first, unless the board already offers its action. */
async function onBoard(turn: Turn<Battle>, unit: UnitId, place: string): Promise<void> {
  if (!choicesIn(turn).some(({ action, plan }) => !plan && same(action, turn.action))) await pick(turn, unit);
  await turn.click(place);
}

async function onPage(turn: Turn<Battle>, page: string, selector: string): Promise<void> {
  if (!(await turn.has(`[data-page="${page}"]`))) await turn.click(`[data-page] label:has([value="${page}"])`);
  await turn.click(selector);
}

/** The prompt line has a button for each action of some kinds, in the order of the actions. */
function button({ decision, action }: Turn<Battle>, shown = (_: BattleAction) => true): string {
  const index = decision.actions
    .filter((each) => each.type === action.type && shown(each))
    .findIndex((each) => same(each, action));
  return `[data-prompt] :nth-child(${index + 1} of ${choice(action.type)})`;
}

const isFree = ({ advice }: Turn<Battle>, action: BattleAction) => advice.free.some((each) => same(each, action));

async function play(turn: Turn<Battle>): Promise<void> {
  const { action, decision, click } = turn;
  switch (action.type) {
    case 'card':
    case 'command':
    case 'lore':
      return click(`${choice(action.type)}[data-id="${action.card}"]`);
    case 'improvise':
      await click('[data-improvise]');
      return click(`${choice('improvise')}[data-id="${action.card}"]`);
    case 'list':
      return onPage(turn, 'army', `${choice('list')}[data-id="${action.list}"]`);
    case 'deck':
      return onPage(turn, 'lore', `[data-page] [data-id="${action.deck}"]`);
    case 'hex':
      return click(cell(action.hex));
    case 'order':
      return pick(turn, action.unit);
    case 'unit':
      return click(unitCell(turn, action.unit));
    case 'move':
      return decision.prompt.ask === 'advance' ? click(button(turn)) : onBoard(turn, action.unit, cell(action.hex));
    case 'attack':
      return onBoard(turn, action.unit, unitCell(turn, action.target));
    case 'reroll':
      return click(`${choice('die')}[data-face="${action.face}"]`);
    case 'commit':
      return click(
        action.unit === undefined
          ? button(turn, (each) => !('unit' in each) && !isFree(turn, each))
          : unitCell(turn, action.unit),
      );
    case 'side':
    case 'cure':
      return click(button(turn));
    case 'option':
      return click(`[data-option="${action.option}"]`);
    case 'income':
      return click(choice(action.income));
    case 'done':
    case 'accept':
    case 'pursue':
      return click(choice(action.type));
    default:
      throw new Error('no hint is expected to do this');
  }
}

/** Free commits go with the next click that is not one. */
async function commit(turn: Turn<Battle>): Promise<BattleAction[]> {
  const step = [turn, ...turn.ahead()].find(({ action, decision }) => decision.prompt.ask !== 'commit' || !isFree(turn, action));
  const action = step?.decision.prompt.ask === 'commit' ? step.action : ({ type: 'done' } as const);
  await play({ ...turn, action });
  return action.type === 'done' ? turn.advice.free : [...turn.advice.free, action];
}

const PLANNED_ASKS: Ask[] = ['order', 'move', 'advance', 'shift'];

export const battle: Driver<Battle> = {
  async answer(turn) {
    const { view, decision, action } = turn;
    const { ask } = decision.prompt;
    const pending = wanted.plans.filter(
      ({ unit, hex, target, extra }) => !extra && (target !== undefined || view.units[unit]?.hex !== hex),
    );
    wanted = ask === 'command' ? NOTHING_WANTED : { ...wanted, plans: plansLeft(pending, view.units, decision, false) };
    if (ask === 'commit') return commit(turn);
    const sent = PLANNED_ASKS.includes(ask) ? await plan(turn) : undefined;
    if (!sent) await play(turn);
    wanted = { ...wanted, plans: plansAfter(wanted.plans, ask, sent ?? action) };
    return sent && [sent];
  },
};
