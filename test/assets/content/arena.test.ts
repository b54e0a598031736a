import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { deckFaults } from '#main/games/arena/rules/decks.ts';
import { KINDS, kindOf } from '#shared/games/arena/cards.ts';
import { allCards, readyMade } from '#shared/games/arena/content.ts';
import { content } from '#test/main/games/arena/scene.ts';

const { warbands, universal, boards, figures } = content;
const within = (value, least, most) => expect([value >= least, value <= most]).toEqual([true, true]);

test('there are 4 warbands with legal decks of 32, 40 universal cards of every kind, and 6 boards', () => {
  expect([warbands.length, universal.length, boards.length]).toEqual([4, 40, 6]);
  for (const warband of warbands) expect([warband.cards.length, deckFaults(content, readyMade(warband))]).toEqual([32, []]);
  expect(new Set(universal.map(kindOf))).toEqual(new Set(KINDS));
  for (const { rows } of boards) expect(rows.join('')).toMatch(/#.*!|!.*#/);
});

test('the fighters keep to the ranges of the printed game, and each warband has one leader and its own way to be inspired', () => {
  expect(new Set(warbands.map(({ inspire }) => JSON.stringify(inspire))).size).toBe(4);
  for (const { fighters } of warbands) {
    within(fighters.length, 3, 7);
    expect(fighters.map(({ leader }) => leader)).toEqual(fighters.map((_, index) => index === 0));
    for (const { move, defence, wounds, weapons } of fighters) {
      within(move, 2, 5);
      within(defence.dice, 1, 2);
      within(wounds, 2, 5);
      for (const { range, dice = 2, damage } of weapons) {
        within(range, 1, 3);
        within(dice, 2, 3);
        within(damage, 1, 3);
      }
    }
  }
});

test('no two figures are alike, inspired or not', () => {
  const all = Object.values(figures).flatMap((looks) => Object.values(looks).map((figure) => JSON.stringify(figure)));
  expect(new Set(all).size).toBe(all.length);
});

test('every picture is a game icon that exists', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  expect(
    [...allCards(content), ...warbands, ...content.twists].flatMap(({ art = [] }) => art).filter((name) => !icons[name]),
  ).toEqual([]);
});
