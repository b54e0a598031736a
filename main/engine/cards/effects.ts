import { abilityLeft, type Composed, isComposed, type Option, type Resolved, type Verb } from '#shared/cards/effects.ts';
import { aimedAt, counterKey, type Scope, scopeOf } from '#shared/cards/play.ts';
import type { Amount } from '#shared/cards/terms.ts';
import { at, range } from '../list.ts';
import { clamp } from '../numbers.ts';
import { next } from '../play.ts';
import type { Handlers } from '../steps.ts';
import { type Queries, scaled } from './queries.ts';
import { type CardStep, effectSteps, resolveEffects } from './steps.ts';
import type { Targets } from './targets.ts';
import { byVerb, type CardTypes, meaning, type OptionOffer, type Vocabulary } from './vocabulary.ts';

const MOST_COUNTED = 999;

/** The handlers of the language's steps. */
export function handlersOf<T extends CardTypes>(words: Vocabulary<T>, queries: Queries<T>, aims: Targets<T>) {
  type Position = T['position'];
  type Play = T['play'] & Position;
  const push = (play: Play, ...steps: CardStep[]) => next<{ step: string }>(play, ...steps);
  const acted = ({ seat, card }: Scope) => ({ type: 'cardActed', seat, card }) as const;
  const seatVerbs = byVerb<(play: Play, verb: Resolved<Verb>, scope: Scope) => void>(words.seatVerbs);

  function rolled(play: Play, amount: Amount, scope: Scope): number {
    if (typeof amount === 'number' || !('roll' in amount)) return queries.amount(play, amount, scope);
    const n = 1 + play.referee.roll(range(amount.roll));
    play.referee.report({ ...acted(scope), how: 'rolled', sides: amount.roll, n });
    return scaled(amount, n);
  }

  function runVerb(play: Play, effect: Verb, scope: Scope): void {
    const n = typeof effect.n === 'object' ? rolled(play, effect.n, scope) : undefined;
    if (n !== undefined && n <= 0) return;
    const verb = n === undefined ? effect : { ...effect, n };
    const entry = aims.verbs.get(verb.do);
    const target = entry && aims.affected(play, entry, verb, scope);
    if (!entry) meaning(seatVerbs, verb.do)(play, verb, scope);
    else if (target) entry.apply(play, target, verb, scope);
  }

  function forEach(play: Play, scope: Scope, pieces: number[], { effects }: Option): void {
    for (let index = pieces.length - 1; index >= 0; index--) resolveEffects(play, aimedAt(scope, at(pieces, index)), effects);
  }

  function count(play: Play, effect: Composed & { do: 'set' | 'add' }, scope: Scope): void {
    const { counters } = play.state;
    const key = counterKey(effect, scope.seat);
    const before = counters[key] ?? 0;
    const most = words.mostCounted?.(play, effect.counter) ?? MOST_COUNTED;
    const n = clamp((effect.do === 'add' ? before : 0) + rolled(play, effect.n, scope), 0, most);
    if (n === before) return;
    counters[key] = n;
    play.referee.report({ ...acted(scope), how: 'counted', counter: effect.counter, n });
  }

  /** What is left behind belongs to the target, or with none to the seat. */
  function leave(play: Play, effect: Composed & { do: 'boost' | 'later' | 'grant' }, from: Scope): void {
    const target = queries.referred(play, from, 'target');
    if (from.target !== null && !(target && words.isPresent(target))) return;
    const scope = scopeOf(from.seat, from.card, from.target, from.target);
    if (effect.do === 'boost') {
      const { do: _, until, ...modifier } = { ...effect, n: rolled(play, effect.n, from) };
      if (!target || modifier.n === 0) return;
      play.state.ongoing.push({ scope, ability: { when: 'always', ...modifier }, until, once: false });
      words.reportBoost(play, target, { ...effect, n: modifier.n }, from);
      return;
    }
    const { until = null, once = false } = effect.do === 'grant' ? effect : { once: true };
    play.state.ongoing.push({ scope, ability: abilityLeft(effect), until, once });
    play.referee.report({ ...acted(scope), how: 'granted' });
  }

  function runComposed(play: Play, effect: Composed, scope: Scope): unknown {
    switch (effect.do) {
      case 'each':
        return forEach(play, scope, aims.targets(play, effect, scope).map(words.idOf), effect);
      case 'choose':
        return push(play, { step: 'chooseTarget', scope, effect, picked: [] });
      case 'if':
        return resolveEffects(play, scope, queries.holds(play, effect.if, scope) ? effect.effects : effect.else);
      case 'either':
        return push(play, { step: 'chooseOption', scope, options: effect.options, ability: null });
      case 'pay':
        return push(play, {
          step: 'chooseOption',
          scope,
          options: [{ cost: effect.cost, effects: effect.effects }],
          ability: null,
        });
      case 'test': {
        const then = { step: 'tested', scope, effect } as const;
        return words.beginTest ? words.beginTest(play, effect, scope, then) : push(play, then);
      }
      case 'set':
      case 'add':
        return count(play, effect, scope);
      default:
        return leave(play, effect, scope);
    }
  }

  const candidates = (position: Position, { scope, effect, picked }: CardStep & { step: 'chooseTarget' }) =>
    picked.length === (effect.count ?? 1)
      ? []
      : aims.targets(position, effect, scope).filter((piece) => !picked.includes(words.idOf(piece)));

  const openIn = (position: Position, { scope, options }: CardStep & { step: 'chooseOption' }) =>
    range(options.length).filter((index) => aims.affordable(position, at(options, index).cost, scope));

  function reportTrigger(play: Play, scope: Scope, ability: number | null): void {
    if (words.reportTrigger) words.reportTrigger(play, scope, ability);
    else play.referee.report({ ...acted(scope), how: 'triggered' });
  }

  const handlers: Handlers<Position, Play, CardStep, T['game']> = {
    effect: {
      run(play, { scope, effect }) {
        if (words.allows && !words.allows(play, effect, scope)) return;
        if (isComposed(effect)) runComposed(play, effect, scope);
        else runVerb(play, effect, scope);
      },
    },

    /** All the targets are chosen before any is affected. After the first, the player may stop. */
    chooseTarget: {
      skip: (position, step) => candidates(position, step).length === 0,
      ask: (position, step) => words.askTarget(position, step.scope, candidates(position, step), step.picked.length > 0),
      answer(play, step, action) {
        const piece = words.chosen(action, play);
        const more = { ...step, picked: piece === undefined ? step.picked : [...step.picked, piece] };
        if (piece !== undefined && candidates(play, more).length > 0) push(play, more);
        else forEach(play, step.scope, more.picked, step.effect);
      },
    },

    /** When every option has a cost, the player may take none. */
    chooseOption: {
      skip: (position, step) => openIn(position, step).length === 0,
      ask(position, step) {
        const { scope, options, ability } = step;
        const offer = { options, open: openIn(position, step), mayDecline: options.every(({ cost }) => cost), ability };
        return words.askOption(position, scope, offer as OptionOffer<T>);
      },
      answer(play, { scope, options, ability }, action) {
        const option = words.chosen(action, play);
        if (option === undefined) return;
        const { cost, effects } = at(options, option);
        if (ability !== null) reportTrigger(play, scope, ability);
        resolveEffects(play, scope, effects);
        if (cost) meaning(words.costs, cost.pay).pay(play, cost.n, scope);
      },
    },

    tested: {
      run(play, { scope, effect }) {
        const result = words.testResult(play, effect, scope);
        resolveEffects(play, scope, effect.tiers.findLast(({ need }) => need <= result)?.effects ?? effect.else);
      },
    },

    trigger: {
      run(play, { scope, trigger, ability }) {
        const { cost, effects } = trigger;
        if (!queries.holds(play, trigger.if, scope) || !aims.useful(play, effects, scope)) return;
        push(play, { step: 'resolved', scope, ability });
        if (cost || words.confirms?.(play, scope, ability))
          return push(play, { step: 'chooseOption', scope, options: [cost ? { cost, effects } : { effects }], ability });
        reportTrigger(play, scope, ability);
        push(play, ...effectSteps(scope, effects));
      },
    },

    resolved: { run() {} },
  };
  return handlers;
}
