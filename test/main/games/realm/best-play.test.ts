import { expect, test } from 'vitest';
import { bestPlayChance } from '#main/games/realm/ai/best-play/odds.ts';
import { realm } from '#main/games/realm/index.ts';
import { card, content } from '#test/support/realm-cards.ts';

const win = (hero, enemy) => realm.odds({ hero, enemy }).win;

test.each([
  ['hawthorne', 6, 0.7556],
  ['corbin', 8, 0.5279],
  ['mok', 5, 0.7843],
  ['lissa', 6, 0.5958],
])('with best play, %s beats the base tokens with %i health %f of the time', (id, enemyHealth, chance) => {
  const { health, tokens } = card(id);
  expect(win({ health, tokens }, { health: enemyHealth, tokens: content.enemyTokens.base })).toBeCloseTo(chance, 3);
});

test('two single tokens give the sum of a geometric series', () => {
  expect(win({ health: 1, tokens: ['axe/blank'] }, { health: 1, tokens: ['skull/blank'] })).toBeCloseTo(2 / 3, 3);
});

test('a hero who can never hurt its foe never wins, and one who can never be hurt always does', () => {
  expect(win({ health: 5, tokens: ['axe/axe'] }, { health: 1, tokens: ['shield/shield'] })).toBe(0);
  expect(win({ health: 5 }, { health: 1 })).toBe(0);
  expect(win({ health: 1, tokens: ['axe/blank'] }, { health: 60, tokens: ['shield/blank'] })).toBeCloseTo(1, 2);
});

test.each([
  [['2axe/agility', 'double/3axe'], 30, ['2skull/agility', '3skull*/2shield'], 30],
  [['9axe/7shield', '8magic/agility'], 40, ['8skull/6shield', '7skull*/5skull'], 36],
  [['2shield/axe', '2magic/double'], 30, ['2shield/skull', 'shield/2skull'], 30],
])('solving the round at only some healths stays near the exact value: %j', (own, health, foe, foeHealth) => {
  const chance = (cells) => bestPlayChance({ health, tokens: own }, { health: foeHealth, tokens: foe }, cells);
  expect(Math.abs(chance(144) - chance(health * foeHealth))).toBeLessThan(0.02);
});

test('a long fight between equals is even', () => {
  const tokens = ['2axe/shield', 'axe/blank'];
  expect(win({ health: 300, tokens }, { health: 300, tokens })).toBeCloseTo(0.5, 1);
});

test('a mistyped token, or too many, is refused by name', () => {
  expect(() => win({ health: 1, tokens: ['sword/blank'] }, { health: 1 })).toThrow('expected a token');
  expect(() => win({ health: 1, tokens: Array(11).fill('axe/blank') }, { health: 1 })).toThrow('at most 10 tokens');
});
