import {
  type Ability,
  abilityLeft,
  type Composed,
  type Effect,
  isComposed,
  isPassive,
  isReplacement,
  type Modifier,
  type Option,
  type Resolved,
  type Targeting,
  type Test,
  type Verb,
} from '#shared/cards/effects.ts';
import { aimedAt, counterKey, type Scope, scopeOf } from '#shared/cards/play.ts';
import { at, highest, sum } from '../list.ts';
import type { CardLanguage } from './language.ts';
import type { CardStep } from './steps.ts';
import { byVerb, type CardTypes, meaning, type VerbOf } from './vocabulary.ts';

/** What a game's words are worth to the seat that a bot plays, in the game's own units. A new word does not compile without one. */
export interface Worths<T extends CardTypes, Bot extends T['position']> {
  verbs: { [Name in T['verb']['do']]: (bot: Bot, target: T['piece'], effect: VerbOf<T['verb'], Name>, scope: Scope) => number };
  seatVerbs: { [Name in T['seatVerb']['do']]: (bot: Bot, effect: VerbOf<T['seatVerb'], Name>, scope: Scope) => number };
  /** What paying gives up. */
  costs: Record<T['cost'], (bot: Bot, n: number, scope: Scope) => number>;
  /** Of a change to one piece's stat, for a duration or, with none, for as long as a card stays in play. */
  modifier(bot: Bot, target: T['piece'], change: Modifier & { stat: T['stat']; n: number }, until: string | undefined): number;
  /** How often a trigger or a replacement in play may be expected to happen. */
  times: Record<T['moment'] | T['replaceable'], number>;
  /** Of keeping one point of it from the piece; `usual` is how many points come at a time. */
  prevented: Record<T['replaceable'], { usual: number; each(bot: Bot, target: T['piece']): number }>;
  /** The chance that a test reaches a result. */
  chance(bot: Bot, test: Test, need: number, scope: Scope): number;
  /** Of a counter going up by so much. */
  counter(bot: Bot, counter: string, change: number, scope: Scope): number;
}

/** The share of its worth that an ability keeps when it waits for a condition, and when it waits for its moment only once. */
const CONDITIONAL = 0.7;
const ONCE = 0.8;

/** Weighs effects and abilities by the worths of the words in them, as the position stands. */
export function cardWorths<T extends CardTypes, Bot extends T['position']>(cards: CardLanguage<T>, worths: Worths<T, Bot>) {
  type Piece = T['piece'];
  const { words } = cards;
  const verbs = byVerb<(bot: Bot, target: Piece, verb: Resolved<Verb>, scope: Scope) => number>(worths.verbs);
  const seatVerbs = byVerb<(bot: Bot, verb: Resolved<Verb>, scope: Scope) => number>(worths.seatVerbs);

  function verbWorth(bot: Bot, effect: Verb, scope: Scope): number {
    const [entry, verb] = [cards.verbs.get(effect.do), cards.resolved(bot, effect, scope)];
    if (!verb) return 0;
    if (!entry) return meaning(seatVerbs, verb.do)(bot, verb, scope);
    const target = cards.affected(bot, entry, verb, scope);
    return target ? meaning(verbs, verb.do)(bot, target, verb, scope) : 0;
  }

  const targetWorth = (bot: Bot, { effects }: Targeting, scope: Scope, piece: Piece): number =>
    effectsWorth(bot, effects, aimedAt(scope, words.idOf(piece)));

  const optionWorth = (bot: Bot, { cost, effects }: Option, scope: Scope): number =>
    effectsWorth(bot, effects, scope) - (cost ? meaning(worths.costs, cost.pay)(bot, cost.n, scope) : 0);

  function optionsWorth(bot: Bot, options: Option[], scope: Scope): number {
    const open = options.filter(({ cost }) => cards.affordable(bot, cost, scope));
    const best = highest(open, (option) => optionWorth(bot, option, scope));
    return options.every(({ cost }) => cost) ? Math.max(0, best) : best;
  }

  function testWorth(bot: Bot, test: Test, scope: Scope): number {
    let [total, higher] = [0, 0];
    for (const { need, effects } of test.tiers.toReversed()) {
      const chance = worths.chance(bot, test, need, scope);
      total += (chance - higher) * effectsWorth(bot, effects, scope);
      higher = chance;
    }
    return total + (1 - higher) * effectsWorth(bot, test.else, scope);
  }

  const modifierWorth = (bot: Bot, piece: Piece, modifier: Modifier, scope: Scope, until?: string) =>
    worths.modifier(bot, piece, { ...modifier, n: cards.amount(bot, modifier.n, scope) }, until);

  /** `scope.self` is the piece that would have it. */
  function abilityWorth(bot: Bot, ability: Ability, scope: Scope, until?: string, once?: boolean): number {
    const own = cards.referred(bot, scope, 'self');
    const pieces = ability.who ? cards.select(bot, ability.who, scope) : own ? [own] : [];
    if (isPassive(ability))
      return sum(pieces, (piece) => modifierWorth(bot, piece, ability, scope, until)) * (ability.while ? CONDITIONAL : 1);
    const onPiece = (piece: Piece | undefined) => {
      const aimed = aimedAt(scope, piece ? words.idOf(piece) : null);
      if (!isReplacement(ability)) return optionsWorth(bot, [ability], aimed);
      const { usual, each } = meaning(worths.prevented, ability.of);
      return (
        (piece ? Math.min(usual, ability.prevent ?? usual) * each(bot, piece) : 0) + effectsWorth(bot, ability.effects, aimed)
      );
    };
    const times = meaning(worths.times, isReplacement(ability) ? ability.of : ability.when);
    const mean = pieces.length > 0 ? sum(pieces, onPiece) / pieces.length : onPiece(undefined);
    return (once || until ? Math.min(ONCE, times) : times) * mean * (ability.if ? CONDITIONAL : 1);
  }

  function composedWorth(bot: Bot, effect: Composed, scope: Scope): number {
    switch (effect.do) {
      case 'each':
        return sum(cards.targets(bot, effect, scope), (piece) => targetWorth(bot, effect, scope, piece));
      case 'choose': {
        const each = cards.targets(bot, effect, scope).map((piece) => targetWorth(bot, effect, scope, piece));
        const [first = 0, ...rest] = each.sort((a, b) => b - a).slice(0, effect.count ?? 1);
        return rest.reduce((total, worth) => total + Math.max(0, worth), first);
      }
      case 'if':
        return effectsWorth(bot, cards.holds(bot, effect.if, scope) ? effect.effects : effect.else, scope);
      case 'either':
        return optionsWorth(bot, effect.options, scope);
      case 'pay':
        return optionsWorth(bot, [effect], scope);
      case 'test':
        return testWorth(bot, effect, scope);
      case 'set':
      case 'add': {
        const lost = effect.do === 'set' ? (bot.state.counters[counterKey(effect, scope.seat)] ?? 0) : 0;
        return worths.counter(bot, effect.counter, cards.amount(bot, effect.n, scope) - lost, scope);
      }
      case 'boost': {
        const target = cards.referred(bot, scope, 'target');
        return target && words.isPresent(target) ? modifierWorth(bot, target, effect, scope, effect.until) : 0;
      }
      case 'later':
      case 'grant': {
        const { until, once } = effect.do === 'grant' ? effect : { until: undefined, once: true };
        return abilityWorth(bot, abilityLeft(effect), scopeOf(scope.seat, scope.card, scope.target, scope.target), until, once);
      }
    }
  }

  function effectsWorth(bot: Bot, effects: readonly Effect[] | undefined, scope: Scope): number {
    let total = 0;
    for (const effect of effects ?? [])
      total += isComposed(effect) ? composedWorth(bot, effect, scope) : verbWorth(bot, effect, scope);
    return total;
  }

  /** The worth of each answer to the language's question on top of the stack. Declining is worth nothing. */
  function answerWorth(bot: Bot, action: T['game']['action']): number {
    const [asking, chosen] = [bot.state.steps.at(-1) as CardStep, words.chosen(action, bot)];
    if (chosen === undefined) return 0;
    if (asking.step === 'chooseOption') return optionWorth(bot, at(asking.options, chosen), asking.scope);
    if (asking.step !== 'chooseTarget') throw new Error(`the step ${asking.step} is no card's question`);
    return effectsWorth(bot, asking.effect.effects, aimedAt(asking.scope, chosen));
  }

  return { effects: effectsWorth, ability: abilityWorth, answer: answerWorth };
}
