import { headingText, inline, merged, ownWording, type Paragraph } from '#renderer/play/cards/prose.ts';
import { cardText } from '#renderer/play/cards/text.ts';
import {
  type Ability,
  isComposed,
  isPassive,
  isReplacement,
  type Modifier,
  type Passive,
  type Trigger,
} from '#shared/cards/effects.ts';
import { type Condition, filterOf, type Selector } from '#shared/cards/terms.ts';
import type { CommandCard, KeywordAbility, LoreCard, ScenarioCard, UnitAbility } from '#shared/games/battle/cards.ts';
import { SECTIONS } from '#shared/games/battle/constants.ts';
import { type Effect, TEST_DICE, type Verb } from '#shared/games/battle/language.ts';
import { nameOf } from './names.ts';

export const cardLanguage = cardText<Verb>({
  namespace: 'battle-text',
  cardName: nameOf,
  counters: 'battle-cards:counters',
  verb: (verb, amount): string => say(verb.do === 'mark' ? `effect.mark.${verb.marker}` : `effect.${verb.do}`, amount),
  stat: (stat, amount): string => say(`boon.${stat}.${amount.less ? 'less' : 'more'}`, amount),
  test: (face): string => say('test', { count: TEST_DICE, face: `[${face}]` }),
});
const { say, knows, opening, clause } = cardLanguage;

const linesOf = (paragraphs: Paragraph[]): string[] => paragraphs.map((paragraph) => inline([paragraph]));
const ownLines = (id: string) => ownWording(`battle-cards:text.${id}`)?.map(({ text }) => text);

/** A sentence about "it", which stands for the unit, or for each of the units, named before. */
export const boonText = ({ stat, n }: Modifier): string => inline(cardLanguage.ability({ when: 'always', stat, n }));

/** The commonest boost is told without a heading, and another sentence says that it lasts for the turn. */
const isBoon = (effect: Effect): effect is Effect & { do: 'boost' } =>
  effect.do === 'boost' && effect.until === 'turn' && !effect.while;
const isPlain = (effect: Effect) => isBoon(effect) || !isComposed(effect);
const plainText = (effect: Effect) => (isBoon(effect) ? boonText(effect) : inline(cardLanguage.effects([effect])));

function effectLines(effects: Effect[]): string[] {
  const [first, ...rest] = effects;
  if (effects.every(isPlain)) return [...effects.map(plainText), ...(effects.some(isBoon) ? [say('thisTurn')] : [])];
  if ((first?.do === 'each' || first?.do === 'choose') && [...first.effects, ...rest].every(isPlain)) {
    const own = effectLines(rest);
    // What follows a sentence about each of several units would seem to happen once for each.
    const several = first.do === 'each' || (first.count ?? 1) > 1;
    return [
      opening(first),
      ...effectLines(first.effects),
      ...(several && own.length > 0 ? [headingText(say('then')).trim()] : []),
      ...own,
    ];
  }
  return linesOf(cardLanguage.effects(effects));
}

function keywordText(ability: KeywordAbility): string {
  const key = ability.does === 'mark' ? `mark.${ability.marker}` : ability.does;
  return say(`ability.${key}`, { count: 'n' in ability ? ability.n : 1, face: 'face' in ability ? `[${ability.face}]` : '' });
}

/** The rulebook's own sentence for a unit's modifier, under a key such as `innate.dice-lost`, if there is one. */
function innateText({ who, stat, n, while: condition }: Passive): string | undefined {
  const measure = typeof n === 'object' && 'measure' in n && !n.times && !n.most ? n.measure : undefined;
  const count = typeof n === 'number' ? n : Number(measure !== undefined);
  if (who || count <= 0 || typeof condition === 'object') return undefined;
  const key = `innate.${[stat, measure, condition].filter(Boolean).join('-')}`;
  return knows(key, count) ? say(key, { count }) : undefined;
}

export function abilityText(ability: UnitAbility): string {
  const own = ownWording(`battle-cards:text.${ability.id}`);
  if (own) return inline(own);
  if ('does' in ability) return keywordText(ability);
  return (isPassive(ability) && innateText(ability)) || inline(cardLanguage.ability(ability));
}

export function abilityName(ability: UnitAbility): string {
  const name = nameOf(ability.id);
  if (!('stat' in ability) || ability.who || typeof ability.n !== 'number' || ability.n < 0) return name;
  return ability.stat === 'pursue' || ability.stat === 'steady' ? say('numbered', { name, number: ability.n }) : name;
}

function ordersText({ orders }: CommandCard): string[] {
  if (orders.by === 'copy') return [say('command.copy')];
  if (orders.by !== 'section') return [say(`command.${orders.by === 'troop' ? orders.troop : 'strength'}`, { count: orders.n })];
  return SECTIONS.flatMap((section, index) => {
    const count = orders.counts[index];
    return count ? [say(`command.${section}`, { count })] : [];
  });
}

function orderedText(effects: Effect[] | undefined): string[] {
  if (!effects) return [];
  return effects.every(isBoon)
    ? [say('command.each'), ...effects.map(boonText)]
    : [say('command.eachNow'), ...effectLines(effects)];
}

export const commandText = (card: CommandCard): string[] =>
  ownLines(card.id) ?? [...ordersText(card), ...orderedText(card.effects)];

export const timingText = ({ when }: LoreCard): string => say(`when.${when}`);

export const loreText = ({ id, effects }: LoreCard): string[] => ownLines(id) ?? effectLines(effects);

/** Such as `friends-hill`, for a selector with nothing but a group and traits. */
function keyOf(selector: Selector): string | undefined {
  const { who, with: traits = [], ...more } = filterOf(selector);
  return Object.keys(more).length === 0 ? [who, ...traits].join('-') : undefined;
}

/** "If…", in the words under `provided` where there are any for what it counts. */
function proviso(condition: Condition): string {
  let [key, count]: [string | undefined, number] = [undefined, 1];
  if (typeof condition === 'object' && condition.is === 'any') key = keyOf(condition.of);
  if (typeof condition === 'object' && condition.is === 'atLeast') {
    const { of, n } = condition;
    if (typeof of === 'object' && !of.times && !of.most && typeof n === 'number' && n > 0)
      [key, count] = ['count' in of ? keyOf(of.count) : 'measure' in of ? of.measure : undefined, n];
  }
  const own = count === 1 && knows(`providedOne.${key}`) ? `providedOne.${key}` : `provided.${key}`;
  return knows(own, count) ? say(own, { count }) : say('provided.any', { clause: clause(condition) });
}

/** A fixed pay under a condition is told in one sentence. */
function earningText({ when, who, cost, if: condition, effects: [pay, ...more] }: Trigger<Verb>): string | undefined {
  if (when !== 'score' || who || cost || !condition || more.length > 0) return undefined;
  if ((pay?.do !== 'points' && pay?.do !== 'gainLore') || typeof pay.n !== 'number') return undefined;
  return say('earn', { amount: pay.n, symbol: pay.do === 'points' ? '[points]' : '[lore]', proviso: proviso(condition) });
}

function paragraphsOf(ability: Ability<Verb>): Paragraph[] {
  const earning = !isPassive(ability) && !isReplacement(ability) && earningText(ability);
  return earning ? [{ text: earning }] : cardLanguage.ability(ability);
}

const ruleText = (ability: Ability<Verb>): string[] =>
  paragraphsOf(ability).flatMap(({ heading, text }) => (heading ? [headingText(heading).trim(), text] : text));

/** Rules that run on, with no heading repeated. */
export const rulesText = (abilities: Ability<Verb>[]): string[] => linesOf(merged(abilities.flatMap(paragraphsOf)));

/** A paragraph for each rule, as its lines. */
export const scenarioText = ({ id, abilities }: ScenarioCard): string[][] =>
  ownLines(id)?.map((line) => [line]) ?? abilities.map(ruleText);
