import { expect, test } from 'vitest';
import { range, sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { bestPlayChance } from '#main/games/realm/ai/best-play/odds.ts';
import { realm } from '#main/games/realm/index.ts';
import { rules } from '#main/games/realm/rules/rules.ts';
import { SYMBOLS } from '#shared/games/realm/constants.ts';
import { card, content } from '#test/support/realm-cards.ts';
import { randomTokens, resultsOf } from './random-fights.ts';
import { fightWith } from './scene.ts';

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

/** The hero's chance from between two combat rounds, by value iteration over every position that the real rules can reach. */
function chanceByRules({ world, state }) {
  const positions = new Map();
  // Without abilities, the rules change only these parts of a state.
  const keyOf = ({ fight, steps, heroes }) => {
    const between = steps.at(-1).step === 'nextRound';
    const sides = fight.sides.map(({ tokens, passed }) => [passed, tokens.map(({ spent, up, on }) => spent || [up, on])]);
    return JSON.stringify([heroes[0].damage, fight.sides[1].damage, between || [fight.acting, steps.at(-1), sides]]);
  };
  function visit(position) {
    if (!position.state.fight) return { value: Number(position.events.some(({ result }) => result === 'won')) };
    const key = keyOf(position.state);
    if (positions.has(key)) return positions.get(key);
    position.state.fight.round = 1;
    const { prompt, actions } = rules.ask(position);
    const node = { value: 0, pick: prompt.side === 0 ? Math.max : Math.min };
    positions.set(key, node);
    node.actions = actions
      .filter(({ type }) => type !== 'retreat')
      .map((action) => resultsOf(position, action).map((result) => [visit(result), result.chance]));
    return node;
  }
  const start = visit({ world, state });
  const nodes = [...positions.values()].reverse();
  for (let change = 1; change > 1e-6; ) {
    change = 0;
    for (const node of nodes) {
      const value = node.pick(...node.actions.map((results) => sum(results, ([next, chance]) => chance * next.value)));
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return start.value;
}

test.each(range(9))('for random pools it agrees with best play on the real rules: seed %i', (seed) => {
  const random = Random.seeded(seed);
  const pool = (count, symbol) => [
    `${symbol}/${random.pick(['shield', 'agility*', 'double'])}`,
    ...randomTokens(random, count - 1, [symbol, 'shield', 'agility', 'double', ...SYMBOLS]),
  ];
  const [hero, enemy] = [pool(3 - (seed % 2), 'axe'), pool(2 + (seed % 2), 'skull')];
  const [health, foeHealth] = seed % 4 < 2 ? [1, 2] : [2, 1];
  const it = fightWith({ as: 'laurel', heroChanges: { abilities: [], health }, hero, enemy, foe: { health: foeHealth } });
  it.do('pass').do('pass');
  expect(win({ health, tokens: hero }, { health: foeHealth, tokens: enemy })).toBeCloseTo(chanceByRules(it), 2);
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
