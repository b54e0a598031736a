import i18next from 'i18next';
import { listFormat } from '#renderer/hud/formats.ts';
import {
  type Amount,
  type Comparison,
  type Condition,
  type Counter,
  filterOf,
  type Reference,
  type Selector,
  splitWord,
} from '#shared/cards/terms.ts';
import { asSentence, message, type Part, UNKNOWN, type Values, withSign } from './prose.ts';

/** How one game names things. docs/languages.md lists the messages that its namespace must have. */
export interface Naming {
  /** Of its sentences, such as `arena-text`. Any message of `card-text` may be given again there, in the game's own words. */
  namespace: string;
  /** Picks among a message's wordings, for cards that speak in another voice. */
  context?: string;
  cardName(id: string): string;
  /** Under which key a pack names its counters, such as `arena-cards:counters`. */
  counters: string;
  /** What follows the colon of a trait or measure, for `{{name}}`. By default it is shown as it is. */
  argumentName?(word: string, argument: string): string;
}

/** A distance from the card's own piece names that `holder` where another piece has just been spoken of. */
export type Origin = 'self' | 'holder';

const FORMS = ['one', 'every', 'many'] as const;

/** Puts selectors, amounts and conditions into words. */
export function termsText({ namespace, context, cardName, counters, argumentName = (_, argument) => argument }: Naming) {
  const say = (keys: string | string[], values?: Values) =>
    message(
      [keys].flat().flatMap((key) => [`${namespace}:${key}`, `card-text:${key}`]),
      { context, ...values },
    );
  const knows = (key: string, count?: number) => i18next.exists(`${namespace}:${key}`, { count });

  /** The key of a trait's or a measure's messages, and the value that they may name. */
  function wordOf(kind: 'trait' | 'measure', word: string) {
    const [name, argument] = splitWord(word);
    return { key: `${kind}.${name.replace(':', '')}`, name: argument && argumentName(name, argument) };
  }
  function sayWord(kind: 'trait' | 'measure', word: string, form: string, values?: Values): string {
    const { key, name } = wordOf(kind, word);
    return say(`${key}.${form}`, { ...values, name });
  }

  /** A selector in each form that a sentence may need: "a friend", "each friend", "friends". */
  function phrase(selector: Selector, self: Origin = 'self'): Record<string, string> {
    const { who, with: traits = [], named, within, from = 'self', except } = filterOf(selector);
    const names = named && listFormat('disjunction').format(named.map(cardName));
    const isNameInNoun = Boolean(names) && knows(`group.${who}.named.one`);
    const group = isNameInNoun ? `group.${who}.named` : `group.${who}`;
    const qualifiers = [
      names && !isNameInNoun && say('named', { names }),
      ...traits.map((trait) => sayWord('trait', trait, 'with')),
      within !== undefined && say(`within.${from === 'self' ? self : from}`, { count: within, holder: say('reference.holder') }),
      except && say(`except.${except}`),
    ];
    const qualify = (noun: string, qualifier: Part) => (qualifier ? say('qualified', { noun, qualifier }) : noun);
    return Object.fromEntries(FORMS.map((form) => [form, qualifiers.reduce(qualify, say(`${group}.${form}`, { names }))]));
  }

  const counterName = (id: string) => message([`${counters}.${id}`, 'card-text:unnamedCounter']);
  const counter = ({ counter: id, own }: Counter) => say(own ? 'ownCounter' : 'counter', { name: counterName(id) });

  /** As a noun, and without its sign. */
  function amount(value: Amount, self?: Origin): string {
    if (typeof value === 'number') return String(value);
    const { most, times = 1 } = value;
    let text: string;
    if ('count' in value) text = say('amount.count', { who: phrase(value.count, self) });
    else if ('measure' in value) text = sayWord('measure', value.measure, 'name');
    else text = 'roll' in value ? say('amount.roll', { sides: value.roll }) : say('amount.counter', { counter: counter(value) });
    if (most) text = say('amount.most', { amount: text, most });
    return Math.abs(times) === 1 ? text : say('amount.times', { amount: text, times: Math.abs(times) });
  }

  /** What a message shows of an amount: `count` without its sign and `n` with it, and the sentence that defines an X. */
  function shown(value: Amount, self?: Origin) {
    if (typeof value === 'number') return { count: Math.abs(value), n: withSign(value), less: value < 0, definition: undefined };
    const less = (value.times ?? 1) < 0;
    return {
      count: UNKNOWN,
      n: (less ? '−' : '+') + UNKNOWN,
      less,
      definition: say('unknownIs', { amount: amount(value, self) }),
    };
  }

  function comparison({ is, of, n }: Comparison): string {
    const plain = typeof of === 'object' && !of.times && !of.most ? of : undefined;
    if (plain && typeof n === 'number') {
      if ('count' in plain) return say(`there.${is}`, { count: n, who: phrase(plain.count) });
      if ('measure' in plain && n > 0 && knows(`${wordOf('measure', plain.measure).key}.${is}`, n))
        return sayWord('measure', plain.measure, is, { count: n });
    }
    return say(`compare.${is}`, { a: amount(of), b: amount(n) });
  }

  const has = (trait: string, subject: string | undefined) => sayWord('trait', trait, 'is', { subject });

  /** It begins with a small letter, and has no full stop. A trait alone is said of `subject`. */
  function clause(condition: Condition, subject: Reference = 'target'): string {
    if (typeof condition === 'string') return has(condition, say(`reference.${subject}`));
    switch (condition.is) {
      case 'trait':
        return has(condition.trait, say(`reference.${condition.of}`));
      case 'any':
      case 'none':
        return say(`there.${condition.is}`, { who: phrase(condition.of) });
      case 'all':
        return has(condition.trait, phrase(condition.of).every);
      case 'and':
      case 'or':
        return condition.of.map((part) => bracketed(part, subject)).reduce((a, b) => say(condition.is, { a, b }));
      case 'not':
        return say('not', { clause: bracketed(condition.of, subject) });
      case 'flag':
        return say('flag', { counter: counter(condition) });
      default:
        return comparison(condition);
    }
  }
  const bracketed = (part: Condition, subject: Reference) =>
    typeof part === 'object' && (part.is === 'and' || part.is === 'or')
      ? say('bracketed', { clause: clause(part, subject) })
      : clause(part, subject);

  /** "If…" or "While…". A game may give a trait's own heading for either. */
  function heading(word: 'if' | 'while', condition: Condition | undefined, subject: Reference = 'target'): string | undefined {
    if (condition === undefined) return undefined;
    if (typeof condition === 'string' && subject === 'target' && knows(`${wordOf('trait', condition).key}.${word}`))
      return sayWord('trait', condition, word);
    const negated = typeof condition === 'object' && condition.is === 'not';
    return negated ? say('unless', { clause: clause(condition.of, subject) }) : say(word, { clause: clause(condition, subject) });
  }

  return {
    say,
    knows,
    wordOf,
    sayWord,
    phrase,
    counter,
    counterName,
    amount,
    shown,
    clause,
    heading,
    /** A condition that stands alone, as an objective's does. */
    statement: (condition: Condition): string => asSentence(clause(condition)),
  };
}
export type ShownAmount = ReturnType<ReturnType<typeof termsText>['shown']>;
