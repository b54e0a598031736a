import { same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { cell, choice, type Driver, run, type Turn } from './driver.ts';

const unitCell = ({ view }: Turn<Battle>, unit: UnitId) => cell(view.units[unit]?.hex);

/** Order all, or Arrange for me, where it does what the hints would do one at a time. */
async function suggested(turn: Turn<Battle>): Promise<BattleAction[] | undefined> {
  const { suggestion } = turn.advice;
  if (suggestion.length < 2) return undefined;
  const { actions } = run(turn);
  if (!suggestion.every((each) => actions.some((action) => same(action, each)))) return undefined;
  await turn.click(choice('suggestion'));
  return suggestion;
}

/** The board offers one unit's choices, and each other unit that could act as a hex to click. */
async function actorOf(turn: Turn<Battle>): Promise<UnitId | undefined> {
  const offered = await turn.read('[data-hex]', 'data-hex');
  const units = turn.decision.actions.flatMap((action) =>
    action.type === 'move' || action.type === 'attack' ? action.unit : [],
  );
  return units.find((unit) => !offered.includes(String(turn.view.units[unit]?.hex)));
}

/** An enemy that the chosen unit cannot reach is offered to the unit that is likeliest to hurt it. */
function attackerOf({ advice }: Turn<Battle>, actor: UnitId | undefined, target: UnitId): UnitId | undefined {
  const able = advice.forecasts.filter((each) => each.target === target);
  if (able.some(({ unit }) => unit === actor)) return actor;
  return able.sort((a, b) => (a.damage[0] ?? 0) - (b.damage[0] ?? 0))[0]?.unit;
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
    case 'unit':
      return click(unitCell(turn, action.unit));
    case 'move':
      if (decision.prompt.ask === 'advance') return click(button(turn));
      if ((await actorOf(turn)) !== action.unit) await click(unitCell(turn, action.unit));
      return click(cell(action.hex));
    case 'attack':
      if (attackerOf(turn, await actorOf(turn), action.target) !== action.unit) await click(unitCell(turn, action.unit));
      return click(unitCell(turn, action.target));
    case 'reroll':
      return click(`${choice('die')}[data-face="${action.face}"]`);
    case 'commit':
      return click(action.unit === undefined ? button(turn, (each) => !('unit' in each)) : unitCell(turn, action.unit));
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

export const battle: Driver<Battle> = {
  async answer(turn) {
    const all = await suggested(turn);
    if (!all) await play(turn);
    return all;
  },
};
