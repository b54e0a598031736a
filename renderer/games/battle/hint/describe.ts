import { percent } from '#renderer/hud/Odds.tsx';
import type { Line } from '#renderer/hud/Sentence.tsx';
import { optionButton } from '#renderer/play/cards/Options.tsx';
import { type Asked, choiceButton } from '#renderer/play/hinted.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import { CURE_COSTS, type Hex, type UnitId } from '#shared/games/battle/constants.ts';
import { OFF_FIELD, stepFrom, terrainAt } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { commitment } from '../dice/commitment.ts';
import { isFree } from '../dice/committing.ts';
import type { Name } from '../log/names.ts';
import { libraryOf } from '../state.ts';

/** What the next action of a move answers. Only the first has a prompt, so the rest is read from the actions before. */
interface Subject {
  ask: Ask;
  unit?: UnitId;
}

/** One action of a move. Steps in a row that have the same `key` and an `item` are told as one sentence, which lists the items. */
interface Step extends Partial<Line<Name>> {
  item?: string;
  /** It ends where the action lands. */
  way?: Hex[];
  thing?: string;
  next?: Subject;
}

const byId = (id: string) => `[data-id="${id}"]`;
const die = (face: string) => `[data-face="${face}"][data-choice]`;
/** The prompts at which a move has a sentence of its own. */
const EXTRA_MOVES: Ask[] = ['advance', 'compel'];

/** `places` has each unit's hex, as the move so far leaves it. */
function stepOf({ content, view, advice, decision }: Asked<Battle>, subject: Subject, places: Hex[], action: BattleAction): Step {
  const { ask } = subject;
  const unit = ('unit' in action ? action.unit : undefined) ?? subject.unit;
  const names: Record<string, Name> = unit === undefined ? {} : { unit: { unit } };
  const kind = view.units[unit ?? -1]?.kind;
  const here = places[unit ?? -1] ?? OFF_FIELD;
  switch (action.type) {
    case 'done':
      return { key: `done.${decision.window ? 'pass' : ask}`, names, thing: choiceButton('done') };
    case 'accept':
      return {
        key: 'counter',
        names,
        way: [here, places[view.combat?.attacker ?? -1] ?? OFF_FIELD],
        thing: choiceButton('accept'),
      };
    case 'card':
      return { key: ask === 'scenario' ? 'keep' : 'discard', item: action.card, thing: byId(action.card) };
    case 'hex':
      return { key: `hex.${ask}`, names, way: [here, action.hex] };
    case 'unit':
      return { key: 'pick', item: kind, way: [here], next: { ask: 'assault', unit } };
    case 'list':
      return { key: 'list', item: action.list, thing: byId(action.list) };
    case 'clear':
      return { key: `clear.${ask}`, thing: '[data-clear]' };
    case 'recruit':
    case 'dismiss':
      return { key: action.type, item: action.kind, thing: `[data-${action.type}="${action.kind}"]` };
    case 'deck':
      return { key: 'deck', item: action.deck, thing: byId(action.deck) };
    case 'swap':
      return {
        key: 'swap',
        names: { out: { lore: action.out }, in: { lore: action.in } },
        thing: [action.out, action.in].map(byId).join(),
      };
    case 'lay':
      return { key: 'lay', item: action.kind, way: [action.hex], thing: byId(action.kind) };
    case 'lift':
      return { key: 'lift', item: view.own?.laid.find(({ hex }) => hex === action.hex)?.kind, way: [action.hex] };
    case 'command':
    case 'improvise': {
      const thing = [byId(action.card), ...(action.type === 'improvise' ? ['[data-improvise]'] : [])].join();
      return { key: action.type, item: action.card, thing, next: { ask: 'order' } };
    }
    case 'order':
      return { key: 'order', item: kind, way: [here] };
    case 'cure':
      return { key: `cure.${action.marker}`, names, values: { count: CURE_COSTS[action.marker] }, way: [here] };
    case 'move': {
      const route = advice?.routes.find((each) => each.unit === unit && each.hex === action.hex);
      const ground = view.banners.some(({ hex }) => hex === action.hex) ? 'banner' : terrainAt(view.ground, action.hex);
      return {
        key: EXTRA_MOVES.includes(ask) ? ask : `move.${ground}`,
        names,
        way: [here, ...(route?.path ?? [action.hex])],
        thing: choiceButton('move'),
      };
    }
    case 'attack': {
      const unhurt = advice?.forecasts.find((each) => each.unit === unit && each.target === action.target)?.damage[0];
      return {
        key: 'attack',
        names: { ...names, target: { unit: action.target } },
        values: unhurt === undefined ? {} : { context: 'odds', percent: percent(1 - unhurt) },
        way: [here, places[action.target] ?? OFF_FIELD],
      };
    }
    case 'reroll':
      return { key: 'reroll', values: { face: `[${action.face}]` }, thing: die(action.face) };
    case 'commit': {
      const roller = view.units[view.combat?.attacker ?? -1];
      const { name, face } = commitment(roller && libraryOf(content).unit(roller.kind), action.use);
      const values = { face: `[${face}]`, use: name, context: action.unit === undefined ? undefined : 'minion' };
      // A click on a die that is committed for free would take it back.
      const thing = isFree(advice, action.use) ? choiceButton('done') : die(face);
      return { key: 'commit', names, values, way: action.unit === undefined ? [] : [here], thing };
    }
    case 'side':
      return { key: 'side', names, way: [here, stepFrom(here, action.direction)], thing: `[data-side="${action.direction}"]` };
    case 'pursue':
      return { key: 'pursue', names, way: [here], thing: choiceButton('pursue'), next: { ask: 'shift', unit } };
    case 'lore':
      return { key: 'lore', item: action.card, thing: byId(action.card), next: { ask: 'pick' } };
    case 'option':
      return { key: 'option', thing: optionButton(action) };
    case 'income':
      return { key: `income.${action.income}`, thing: choiceButton(action.income) };
  }
}

/** The computer has one plan for its army, so a next best move that only takes a step back is no advice. */
export const isAlternative = ([first]: BattleAction[]): boolean =>
  first?.type !== 'lift' && first?.type !== 'clear' && first?.type !== 'dismiss';

/** A move in sentences, with the ways that it takes on the field, and the selectors of the cards and buttons that make it. */
export function describeMove(
  asked: Asked<Battle>,
  move: BattleAction[],
): { lines: Line<Name>[]; ways: Hex[][]; things: string[] } {
  const places = asked.view.units.map(({ hex }) => hex ?? OFF_FIELD);
  const steps: (Step & { ids: string[] })[] = [];
  const [ways, things]: [Hex[][], string[]] = [[], []];
  let subject: Subject = asked.decision.prompt;
  for (const [index, action] of move.entries()) {
    // To end a step after acting in it needs no words.
    if (action.type === 'done' && index > 0) continue;
    const step = stepOf(asked, subject, places, action);
    const ids = step.item === undefined ? [] : [step.item];
    const last = steps.at(-1);
    if (ids.length > 0 && last?.key === step.key) last?.ids.push(...ids);
    else steps.push({ ...step, ids });
    const way = step.way?.filter((hex) => hex !== OFF_FIELD) ?? [];
    if (way.length > 0) ways.push(way);
    if (step.thing) things.push(step.thing);
    if (action.type === 'move') places[action.unit] = action.hex;
    subject = step.next ?? subject;
  }
  const lines = steps.map(({ key, names, values, ids }) => ({
    key: `battle:hint.${key}`,
    names: ids.length > 0 ? { items: { ids } } : names,
    values: { count: ids.length, ...values },
  }));
  return { lines, ways, things };
}
