import { expect, test } from 'vitest';
import { symbolsOf } from '#renderer/games/realm/symbols.ts';
import { combatEffectsText } from '#renderer/games/realm/text/effects.ts';
import { cardName, flavour, placeName } from '#renderer/games/realm/text/names.ts';
import { abilityText, effectsText, optionText, rulesText, tierText } from '#renderer/games/realm/text/rules.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Ability } from '#shared/games/realm/abilities.ts';
import { familyCard } from '#shared/games/realm/families.ts';
import { twistCard } from '#shared/games/realm/twists.ts';
import { card, cards, content } from '#test/support/realm-cards.ts';

/** A missing message shows as its dotted key, and a missing value as its placeholder or as nothing. */
const UNFINISHED = /[a-z]\.[a-z]|[{}]|undefined|\[\]| {2}| [.:]/i;

test('each card and scenario has a name and a flavour line of its own, and none is left over', () => {
  const ids = [...cards, ...content.scenarios].map(({ id }) => id);
  expect(Object.keys(i18next.getResourceBundle('en', 'realm-cards')).toSorted()).toEqual(
    [...ids, 'builds', 'counters', 'families', 'markers', 'paths', 'suspects', 'tells', 'tracks'].toSorted(),
  );
  const lines = ids.flatMap((id) => [cardName(id), flavour(id)]);
  expect(lines.filter((line) => !line || UNFINISHED.test(line))).toEqual([]);
  expect(new Set(lines).size).toBe(lines.length);
});

test('each place that a card names has a name', () => {
  for (const each of cards) if (each.type === 'quest') expect(placeName(each.place)).not.toBe(each.place);
});

test('the rules of every card and twist are finished text with known symbols, short enough to print', () => {
  for (const each of [...cards, ...content.twists.map(twistCard), ...content.families.map(familyCard)]) {
    const text = rulesText(each).join('\n');
    const onlyToken = each.type === 'asset' && each.abilities.length === 0 && !each.trade;
    expect(text === '', each.id).toBe(onlyToken);
    expect(text, each.id).not.toMatch(UNFINISHED);
    for (const [, word] of text.matchAll(/\[(.*?)\]/g)) expect(Object.keys(symbolsOf(content)), each.id).toContain(word);
    expect(text.replace(/\[\w+\]/g, '*').length, each.id).toBeLessThan(280);
  }
});

test('a quest gives its place, its price, its test and the range of each tier', () => {
  expect(rulesText(card('magic-storm'))).toEqual([
    'Mennara’s Teeth · 1 [action] · Test [spirit]',
    '0–1 [success]: Take 2 damage.',
    '2 [success]: Gain a trophy of your choice.',
    '3+ [success]: You may learn a [spirit] skill from your hand, free.',
  ]);
});

test('a tier of an exploration shows its dice, and a tier that is not there is refused', () => {
  const quest = card('winding-path');
  if (quest.type !== 'quest') throw new Error('expected a quest');
  expect(tierText(quest.trial, 2)).toBe('[forest][wild]: Gain 3 [gold].');
  expect(() => tierText(quest.trial, 3)).toThrow(RangeError);
});

test('an option gives its cost, its test, and what follows a success and a failure', () => {
  const text = optionText({
    cost: { pay: 'gold', n: 2 },
    test: { attribute: 'mind', modifier: -1 },
    reward: [{ do: 'healAll' }],
    failure: [{ do: 'delay' }],
    discard: true,
  });
  expect(text).toBe('Pay 2 [gold] · Test [mind] −1: Heal fully. Discard this card. If you fail: You are delayed.');
});

test('an event may be left only when every option has a cost', () => {
  const free = { reward: [], failure: [] };
  const paid = { ...free, cost: { pay: 'exert' as const, n: 1 } };
  const event = { id: 'toll', art: ['coins'], type: 'event' as const };
  expect(rulesText({ ...event, options: [paid] })).toContain('You may walk away instead.');
  expect(rulesText({ ...event, options: [paid, free] })).not.toContain('You may walk away instead.');
});

test('numbers pick their plural forms', () => {
  expect(effectsText([{ do: 'rollMove', n: 1 }])).toBe('Move with 1 die.');
  expect(effectsText([{ do: 'rollMove', n: 3 }])).toBe('Move with 3 dice.');
});

test('an ability reads from the side that owns it', () => {
  const ability: Ability = { when: 'surge', surges: 2, effects: [{ do: 'heal', n: 3 }, { do: 'flipFoe' }] };
  expect(abilityText(ability)).toBe('2 [surge]: Heal 3. Turn over one of the foe’s tokens.');
  expect(abilityText(ability, 'enemy')).toBe('2 [surge]: It heals 3. It turns over one of the hero’s tokens.');
  expect(rulesText(card('sorcerer'))[0]).toBe('1 [surge]: It removes all the hero’s [magic] for this combat round.');
});

test('the cost of a triggered ability is an offer', () => {
  expect(rulesText(card('lissa'))[0]).toBe('After you are defeated in a fight · You may exert: Heal fully.');
});

test('a free action gives its limit, unless using it uses up the card', () => {
  expect(rulesText(card('mok'))[0]).toBe('Once a turn, free · Exert: Draw a skill card.');
  expect(rulesText(card('homing-stone'))).toEqual(['Free action: You may go straight to any city. Discard this card.']);
});

test('goods say where they trade', () => {
  expect(rulesText(card('artifact'))).toEqual(['1 [action] · At a shrine: Trade this for 2 [gold].']);
});

test('a combat effect with a condition and a counted amount reads in the voice of its card', () => {
  const strike = { do: 'strike', n: { measure: 'foeTokens:shield' }, kind: 'physical' };
  const effects = [{ do: 'if', if: { is: 'atLeast', of: { measure: 'ownDamage' }, n: 3 }, effects: [strike] }];
  expect(combatEffectsText(effects, 'enemy')).toBe(
    'If the damage on it is at least 3: It deals X physical damage. X is the number of the hero’s unspent [shield] tokens.',
  );
  expect(combatEffectsText(effects, 'hero')).toBe(
    'If the damage on you is at least 3: Deal X physical damage. X is the number of the foe’s unspent [shield] tokens.',
  );
});

test('each of three options has its own heading', () => {
  const options = [1, 2, 3].map((n) => ({ effects: [{ do: 'heal', n }] }));
  expect(effectsText([{ do: 'either', options }]).match(/Or/g)).toHaveLength(2);
});
