import { expect, test } from 'vitest';
import { POWER_KINDS } from '#shared/games/dungeon/cards.ts';
import { CONTENT } from '#test/main/games/dungeon/scene.ts';
import { refusalsOf } from '#test/support/pack.ts';
import { behaviourOf, shareUnique } from '#test/support/variety.ts';

const { heroes, powers } = CONTENT;
const shareOf = (cards: object[]) => shareUnique(cards.map((card) => behaviourOf(card, ['hero', 'kind'])));

test('each of eight heroes has 16 powers, 4 talents, a figure, and two ways that share no power', () => {
  expect(new Set(heroes.map(({ role }) => role)).size).toBe(8);
  for (const { id, ways } of heroes) {
    const counts = POWER_KINDS.map((kind) => powers.filter((power) => power.hero === id && power.kind === kind).length);
    expect(counts, id).toEqual([5, 5, 6, 4]);
    expect(new Set(ways.flatMap(({ pick }) => pick)).size, id).toBe(8);
    expect(CONTENT.figures, id).toHaveProperty(id);
  }
});

test('every at-will power, and 85% of all powers, differ from the rest in more than a name or a number', () => {
  expect(shareOf(powers.filter(({ kind }) => kind === 'atWill'))).toBe(1);
  expect(shareOf(powers)).toBeGreaterThanOrEqual(0.85);
});

test('a way that is no legal pick, or a pet with no figure, is refused', () => {
  const [first, ...rest] = heroes;
  const refused = (change: object) => refusalsOf('dungeon', { ...CONTENT, heroes: [{ ...first, ...change }, ...rest] });
  expect(refused({ ways: [{ id: 'odd', pick: [...first.pick.slice(1), 'fireball'] }] })).toContain('fireball');
  expect(refused({ pet: 'no-such-dog' })).toContain('no-such-dog');
});
