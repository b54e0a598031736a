import {
  type Ability,
  abilityLeft,
  type Composed,
  type Cost,
  type Effect,
  isComposed,
  isPassive,
  isReplacement,
  type Modifier,
  type Option,
  type Passive,
  type Targeting,
  type Test,
  type Verb,
} from '#shared/cards/effects.ts';
import type { CardEvent } from '#shared/cards/play.ts';
import { filterOf, isReference, type Selector } from '#shared/cards/terms.ts';
import { capitalised, headings, inline, merged, type Paragraph, sentences, under, withSign } from './prose.ts';
import { type Naming, type Origin, type ShownAmount, termsText } from './terms.ts';

export interface Wording<V extends Verb> extends Naming {
  /** By default, the message `effect.<verb>`. */
  verb?(verb: V, amount: ShownAmount): string;
  /** By default, the message `stat.<stat>`. */
  stat?(stat: string, amount: ShownAmount): string;
  /** The game's own sentences for a composed effect, where it has any. What follows them needs no "Then". */
  idiom?(effect: Composed<V>): string | undefined;
  /** Likewise for a verb whose sentence names its counted amount, and so needs no X. */
  counted?(verb: V): string | undefined;
  /** Its verbs call their target “you”, so a card must say where a chosen target's part ends. */
  addressesTarget?: boolean;
  /** By default, the message `test.<using>`. */
  test?(using: string): string;
}

/** The card language in words. A card's text is written from its data, so that the two cannot disagree. */
export function cardText<V extends Verb>(wording: Wording<V>) {
  const terms = termsText(wording);
  const { say, phrase, shown, heading } = terms;
  const { verb = (effect, amount) => say(`effect.${effect.do}`, amount), stat = (name, amount) => say(`stat.${name}`, amount) } =
    wording;

  const { test: roll = (using) => say(`test.${using}`) } = wording;

  const every = (who: Selector | undefined, keys = ['forEvery']) =>
    who !== undefined && capitalised(say(keys, { who: phrase(who) }));
  const price = (cost: Cost | undefined) => cost && say(`cost.${cost.pay}`, { count: cost.n });

  function modifier({ stat: name, n, while: condition }: Modifier, self?: Origin): Paragraph {
    const amount = shown(n, self);
    return { heading: heading('while', condition), text: sentences(stat(name, amount), amount.definition) };
  }

  /**
   * Whom the effects after it are about. A game may word a selector itself, under a key such as `choose.enemies-near`, and may
   * give a trait a sentence of its own, under `must`.
   */
  function opening({ do: word, of, count, nearest }: Targeting<V>): string {
    const { with: all = [], ...filter } = filterOf(of);
    const apart = all.filter((trait) => terms.knows(`${terms.wordOf('trait', trait).key}.must`));
    const traits = all.filter((trait) => !apart.includes(trait));
    const { who, within, named, from, except } = filter;
    const idiom = `${word}.${[who, ...traits, ...(within === undefined ? [] : ['within'])].join('-')}`;
    const values = { count: word === 'choose' ? (count ?? 1) : (within ?? 1), within };
    let first: string;
    if (!named && !from && !except && terms.knows(idiom, values.count)) first = say(idiom, values);
    else if (isReference(who)) {
      const limits = Object.keys(filter).length + traits.length > 1;
      const only = limits && say('onlyIf', { who: phrase({ ...filter, who: 'any', with: traits }) });
      first = sentences(who !== 'target' && say(`each.${who}`), only);
    } else {
      const key = word === 'each' ? 'takeEach' : values.count > 1 ? 'chooseSome' : 'chooseOne';
      first = capitalised(say(key, { ...values, who: phrase({ ...filter, with: traits }) }));
    }
    return sentences(first, ...apart.map((trait) => terms.sayWord('trait', trait, 'must')), nearest && say('nearest'));
  }

  /** The results that reach a tier, and not the next. */
  function tier(need: number, next = 0): string {
    const to = next - 1;
    return say(to < 0 ? 'tier.from' : to > need ? 'tier.range' : 'tier.exactly', { need, to });
  }

  function test({ using, modifier: change, tiers, else: failure }: Test<V>): Paragraph[] {
    const told = tiers.flatMap(({ need, effects: reward }, index) => under(tier(need, tiers[index + 1]?.need), effects(reward)));
    return [
      { text: sentences(roll(using ?? 'roll'), change ? say('testModifier', { n: withSign(change) }) : undefined) },
      ...told,
      ...under(say('tier.below', { need: tiers[0]?.need }), effects(failure)),
    ];
  }

  /** A price that the player need not pay. A game may word it as one phrase, under `offer`. */
  const offered = (cost: Cost) =>
    terms.knows(`offer.${cost.pay}`, cost.n) ? say(`offer.${cost.pay}`, { count: cost.n }) : headings(say('youMay'), price(cost));

  const option = ({ cost, effects: reward }: Option<V>): Paragraph[] => under(price(cost), effects(reward));

  function composed(effect: Composed<V>): Paragraph[] {
    const idiom = wording.idiom?.(effect);
    if (idiom) return [{ text: idiom }];
    switch (effect.do) {
      case 'each':
      case 'choose':
        return [{ text: opening(effect) }, ...effects(effect.effects)];
      case 'if':
        return [...under(heading('if', effect.if), effects(effect.effects)), ...under(say('otherwise'), effects(effect.else))];
      case 'either':
        return [
          ...effect.options
            .flatMap((each, index) => under(say(index ? 'orElse' : 'either'), option(each)))
            .map((paragraph) => ({ ...paragraph, apart: true as const })),
          { text: effect.options.every(({ cost }) => cost) ? say('mayDecline') : '' },
        ];
      case 'pay':
        return under(offered(effect.cost), effects(effect.effects));
      case 'test':
        return test(effect);
      case 'set':
      case 'add': {
        const amount = shown(effect.n);
        const key = effect.do === 'set' ? 'set' : amount.less ? 'subtract' : 'add';
        return [{ text: sentences(say(key, { by: amount.count, counter: terms.counter(effect) }), amount.definition) }];
      }
      case 'boost':
        return under(say(`until.${effect.until}`), [modifier(effect)]);
      case 'later':
      case 'grant': {
        const { until, once } = effect.do === 'grant' ? effect : { until: undefined, once: true };
        const lasts = headings(until && say(`until.${until}`), once && say('once')) ?? say('fromNowOn');
        return under(lasts, ability(abilityLeft(effect)));
      }
    }
  }

  /** What would seem to go on under its heading, or to happen once for each piece. */
  const reachesOn = (effect: Effect<V>) =>
    isComposed(effect) &&
    !wording.idiom?.(effect) &&
    (effect.do === 'each'
      ? !isReference(filterOf(effect.of).who)
      : effect.do === 'choose'
        ? wording.addressesTarget || (effect.count ?? 1) > 1
        : !['set', 'add', 'boost'].includes(effect.do));

  /** How many times in a row a verb comes from here on, if the game words such a run under `repeated`. */
  function runFrom(list: readonly Effect<V>[], index: number): number {
    const word = list[index]?.do;
    const end = list.findIndex((effect, place) => place > index && effect.do !== word);
    return terms.knows(`repeated.${word}`, 2) ? (end < 0 ? list.length : end) - index : 1;
  }

  function effects(list: readonly Effect<V>[] = []): Paragraph[] {
    return merged(
      list.flatMap((effect, index) => {
        if (index > 0 && runFrom(list, index - 1) > 1) return [];
        const count = runFrom(list, index);
        const run = count > 1 ? say(`repeated.${effect.do}`, { count }) : undefined;
        const amount = isComposed(effect) ? undefined : shown(effect.n ?? 1);
        const told = isComposed(effect)
          ? composed(effect)
          : [{ text: run ?? wording.counted?.(effect) ?? sentences(amount && verb(effect, amount), amount?.definition) }];
        const before = list[index - 1];
        const [first, ...rest] = told;
        return before && reachesOn(before) && first && !first.heading ? [{ ...first, heading: say('then') }, ...rest] : told;
      }),
    );
  }

  /** Its condition is about its own piece, so that is said before those whom it reaches. */
  const aura = ({ who, while: condition, ...change }: Passive) =>
    under(headings(heading('while', condition, 'self'), every(who, ['forAura', 'forEvery'])), [modifier(change, 'holder')]);

  function ability(given: Ability<V>): Paragraph[] {
    if (isPassive(given)) return given.who ? aura(given) : [modifier(given)];
    const conditions = headings(
      every(given.who),
      say(isReplacement(given) ? `instead.${given.of}.when` : `moment.${given.when}`),
      heading('if', given.if),
    );
    if (!isReplacement(given)) return under(headings(conditions, given.cost && offered(given.cost)), effects(given.effects));
    const prevented = say(`instead.${given.of}.${given.prevent ? 'some' : 'all'}`, { count: given.prevent });
    return under(conditions, merged([{ text: prevented }, ...effects(given.effects)]));
  }

  /** The key and the values of an event's line in the log. The line also names the event's `card`. */
  function event(told: CardEvent) {
    const key = `card-text:log.${told.how}`;
    if (told.how === 'counted') return { key, values: { n: told.n, counter: terms.counterName(told.counter) } };
    if (told.how === 'prevented') return { key: `${wording.namespace}:instead.${told.of}.log`, values: { count: told.n } };
    return { key, values: told.how === 'rolled' ? { n: told.n, sides: told.sides } : {} };
  }

  return {
    ...terms,
    opening,
    effects,
    tier,
    ability,
    abilities: (list: readonly Ability<V>[] = []): Paragraph[] => merged(list.flatMap(ability)),
    /** The words on an option's button. */
    option: (given: Option<V>): string => inline(option(given)),
    event,
  };
}
