import type { Decision } from '#shared/game.ts';
import type { AbilityRef, RealmAction } from '#shared/games/realm/actions.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';
import { isTokenAsk, TOKEN_CHOICES } from '#shared/games/realm/combat-primitives.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import { previewOf } from './advice.ts';

export type Side = 0 | 1;
export type Spending = Extract<RealmAction, { tokens: number[] }>;

/** A choice that is being put together. It only ever holds actions that the decision lists. */
export type Draft =
  { kind: 'tokens'; options: Spending[]; chosen: Spending | null } | { kind: 'agility' | 'double'; token: number } | null;

export type Verb = 'attack' | 'agility' | 'double' | 'ability' | 'block' | 'counter' | 'flip' | 'recast' | 'stack' | 'remove';

/** What a click does: it sends an action, or changes the draft. */
export type Click = { verb: Verb } & ({ action: RealmAction } | { draft: Draft });

export interface Question {
  decision: Decision<Realm>;
  advice: RealmAdvice | null;
  fight: FightView;
  /** The side that the viewer acts for. */
  side: Side;
}

const CHANGE_VERBS = { flipped: 'flip', recast: 'recast', removed: 'remove' } as const;

export const FIGHT_ASKS = ['combat', 'block', 'counter', 'borrow', 'nextRound', 'lend', 'front', ...Object.keys(TOKEN_CHOICES)];

export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);

const spendings = ({ decision }: Question, type: Spending['type']): Spending[] =>
  decision.actions.filter((action): action is Spending => action.type === type);

function least<Item>(items: Item[], cost: (item: Item) => number): Item | null {
  return items.reduce<Item | null>((best, item) => (best === null || cost(item) < cost(best) ? item : best), null);
}

const priceOf = ({ fight, side }: Question, { tokens }: Spending) =>
  tokens.reduce((sum, index) => sum + (fight.sides[side].tokens[index]?.value ?? 0), tokens.length / 100);

const damageOf = ({ advice }: Question, action: Spending) => previewOf(advice, action)?.damage ?? 0;

function choosing(options: Spending[], cost: (action: Spending) => number): Draft {
  return { kind: 'tokens', options, chosen: least(options, cost) };
}

/** Shields start out blocking all that they can with the least waste, and surges countering at the least cost. */
export function firstDraft(question: Question): Draft {
  const price = (action: Spending) => priceOf(question, action);
  switch (question.decision.prompt.ask) {
    case 'block':
      return choosing(spendings(question, 'block'), (action) => 100 * damageOf(question, action) + price(action));
    case 'counter':
      return choosing(spendings(question, 'counter'), (action) => price(action) || Number.MAX_VALUE);
    case 'recastOwn':
      return { kind: 'tokens', options: spendings(question, 'target'), chosen: null };
    default:
      return null;
  }
}

export const isAbility = (action: RealmAction | null | undefined, { card, ability }: AbilityRef): boolean =>
  action?.type === 'ability' && action.card === card && action.ability === ability;

/** Pays in the way that does the most for the least, with `token` if one is named. Null if it cannot be used. */
function abilityDraft(question: Question, ref: AbilityRef, token?: number): Draft {
  const options = spendings(question, 'ability').filter((action) => isAbility(action, ref));
  const unwanted = ({ tokens }: Spending) => (token === undefined || tokens.includes(token) ? 0 : 10_000);
  if (options.length === 0) return null;
  return choosing(options, (action) => unwanted(action) - 100 * damageOf(question, action) + priceOf(question, action));
}

/** Adds or drops a token, changing as few others as a listed action allows. */
function toggle(question: Question, draft: Extract<Draft, { kind: 'tokens' }>, token: number): Draft {
  const now = draft.chosen?.tokens ?? [];
  const fitting = draft.options.filter(({ tokens }) => tokens.includes(token) !== now.includes(token));
  const differences = ({ tokens }: Spending) =>
    tokens.length + now.length - 2 * tokens.filter((each) => now.includes(each)).length;
  const emptied = now.length === 1 && now[0] === token;
  const chosen = least(emptied ? fitting.filter(({ tokens }) => tokens.length === 0) : fitting, differences);
  return chosen || question.decision.prompt.ask !== 'combat' ? { ...draft, chosen } : null;
}

/** An attack whose tokens are ticked one by one. Null where no attack could leave a token out. */
export function partialAttack(question: Question): Draft {
  const options = spendings(question, 'attack');
  return options.some(({ tokens }) => tokens.length > 1) ? { kind: 'tokens', options, chosen: null } : null;
}

/** A click on an ability uses it, unless surges are being picked: then it is the one that they are to pay for. */
export function clickOnAbility(question: Question, draft: Draft, ref: AbilityRef): Click | null {
  const paid = abilityDraft(question, ref);
  const [action, begun] = [chosenIn(paid), chosenIn(draft)];
  if (!action) return null;
  if (begun?.type !== 'ability') return { verb: 'ability', action };
  return isAbility(begun, ref) ? { verb: 'ability', action: begun } : { verb: 'ability', draft: paid };
}

/** The first click of a combat action, on one of the side's own tokens. An attack goes at once, with all of its symbol. */
function begin(question: Question, token: number): Click | null {
  const { actions } = question.decision;
  const all = least(
    spendings(question, 'attack').filter(({ tokens }) => tokens.includes(token)),
    ({ tokens }) => -tokens.length,
  );
  if (all) return { verb: 'attack', action: all };
  if (actions.some((action) => 'agility' in action && action.agility === token))
    return { verb: 'agility', draft: { kind: 'agility', token } };
  if (actions.some((action) => action.type === 'double' && action.onto === token))
    return { verb: 'double', draft: { kind: 'double', token } };
  const paid = actions.find((action) => action.type === 'ability' && action.tokens.includes(token));
  return paid?.type === 'ability' ? { verb: 'ability', draft: abilityDraft(question, paid, token) } : null;
}

/** What a click on a token of `pool` would do; null if nothing. */
export function clickOn(question: Question, draft: Draft, pool: Side, token: number): Click | null {
  const { actions, prompt } = question.decision;
  const own = pool === question.side;
  const send = (verb: Verb, fits: (action: RealmAction) => boolean): Click | null => {
    const action = actions.find(fits);
    return action ? { verb, action } : null;
  };
  const choice = isTokenAsk(prompt.ask) ? TOKEN_CHOICES[prompt.ask] : undefined;
  if (choice && choice.pick !== 'any') {
    if (own !== (choice.of === 'own')) return null;
    return send(CHANGE_VERBS[choice.change], (action) => action.type === 'target' && action.tokens[0] === token);
  }
  if (draft && draft.kind !== 'tokens') {
    if (own && draft.token === token) return { verb: draft.kind, draft: null };
    if (draft.kind === 'double')
      return send('stack', (action) => own && action.type === 'double' && action.onto === draft.token && action.token === token);
    const type = own ? 'flip' : 'recast';
    return send(type, (action) => action.type === type && action.agility === draft.token && action.token === token);
  }
  if (!own) return null;
  const option = draft?.options.find(({ tokens }) => tokens.includes(token));
  if (draft && option) return { verb: option.type === 'target' ? 'recast' : option.type, draft: toggle(question, draft, token) };
  return begin(question, token);
}

export const chosenIn = (draft: Draft): Spending | null => (draft?.kind === 'tokens' ? draft.chosen : null);

export const selectedIn = (draft: Draft): number[] =>
  draft && draft.kind !== 'tokens' ? [draft.token] : (chosenIn(draft)?.tokens ?? []);
