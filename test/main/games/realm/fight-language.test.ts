// The card language in a fight.
import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { enemyStrength } from '#main/games/realm/ai/strength.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { files } from '#test/support/realm-cards.ts';
import { always, enemy, fightWith, scene, skill } from './scene.ts';

const strike = (n) => ({ do: 'strike', n, kind: 'physical' });
const surge = (...effects) => ({ when: 'surge', surges: 1, effects });
const atLeast = (measure, n) => ({ is: 'atLeast', of: { measure }, n });
const knack = (...abilities) => ({ as: 'laurel', cards: [skill('knack', { abilities })] });
const USE = { card: 'knack', ability: 0, tokens: [0] };
const hurt = (damage) => (it) => Object.assign(it.hero, { damage });

test('an amount is counted as its effect happens, after the ability is paid for', () => {
  const effects = [strike({ measure: 'ownTokens:surge' }), strike({ measure: 'foeTokens:skull', times: 2 })];
  const it = fightWith({ ...knack(surge(...effects)), hero: ['surge', 'surge'], enemy: ['skull', '3skull'], foe: { health: 9 } });
  expect(
    it
      .do('ability', USE)
      .told('struck')
      .map(({ damage }) => damage),
  ).toEqual([1, 4]);
});

test('a condition picks the effects, and those inside it know what was paid', () => {
  const ability = surge({ do: 'if', if: 'hurt', effects: [{ do: 'heal', n: 1 }], else: [{ do: 'overpower' }] });
  const used = (damage) =>
    fightWith({ ...knack(ability), hero: ['3surge'], enemy: ['skull'], before: hurt(damage) }).do('ability', USE);
  expect([used(2).hero.damage, used(2).side(1).damage]).toEqual([1, 0]);
  expect(used(0).side(1).damage).toBe(3);
});

test('an enemy’s verbs act for it, and its conditions read the hero', () => {
  const abilities = [surge({ do: 'if', if: 'hurt', effects: [{ do: 'heal', n: { measure: 'ownDamage' } }] })];
  const it = fightWith({ hero: ['2axe'], enemy: ['surge'], foe: { abilities }, before: hurt(3) });
  it.do('attack', { tokens: [0] }).do('ability', { ...USE, card: 'foe' });
  expect([it.hero.damage, it.side(1).damage]).toEqual([3, 0]);
});

test('an opening can keep a counter from one combat round to the next', () => {
  const abilities = [{ when: 'eachRound', effects: [{ do: 'add', counter: 'rage' }, strike({ counter: 'rage' })] }];
  const it = fightWith({ hero: ['axe/axe'], enemy: ['skull/skull'], foe: { abilities } });
  expect(it.do('pass').do('pass').do('fightOn').hero.damage).toBe(1 + 2);
});

test('no counted amount goes above 20', () => {
  const it = fightWith({
    ...knack(surge({ do: 'guard', n: { measure: 'damage', times: 9 } })),
    hero: ['surge'],
    enemy: ['skull'],
    before: hurt(3),
  });
  expect(it.do('ability', USE).side(0).guard).toBe(20);
});

test('a fighting perk holds while its condition does, for a hero and for an enemy', () => {
  const it = fightWith({
    ...knack({ ...always('might:physical', 2), while: atLeast('ownDamage', 1) }),
    hero: ['axe', 'axe'],
    enemy: ['skull'],
    foe: { abilities: [{ ...always('armour:physical'), while: atLeast('ownDamage', 1) }] },
  });
  it.do('attack', { tokens: [0] })
    .do('attack', { tokens: [0] })
    .do('attack', { tokens: [1] });
  expect(it.told('attacked').map(({ damage }) => damage)).toEqual([1, 1, 1 + 2 - 1]);
});

test('the search and the rules of thumb read an ability as the position stands', () => {
  const ability = surge({ do: 'if', if: atLeast('foeDamage', 2), effects: [strike(3)], else: [{ do: 'suffer', n: 3 }] });
  const it = fightWith({ ...knack(ability), hero: ['surge', '2axe'], enemy: ['blank'] });
  const choices = () =>
    [it.game.normal(it.state, it.next), it.game.heuristics.solve(it.state, it.next)[0][0]].map(({ type }) => type);
  expect(choices()).toEqual(['attack', 'attack']);
  it.do('attack', { tokens: [1] }).do('pass');
  expect(choices()).toEqual(['ability', 'ability']);
  expect(it.game.forecast(it.state, 0, Random.seeded(1)).fight).toBe(1);
});

test('away from a fight, the bots take a condition to hold half the time', () => {
  const deals = (...abilities) => {
    const it = scene({ cards: [enemy('foe', { abilities })] });
    return enemyStrength(it, it.world.card('foe'), it.state.heroes[0]).deals;
  };
  expect(deals(surge({ do: 'if', if: 'hurt', effects: [strike(4)] }))).toBeCloseTo(deals(surge(strike(2))));
  expect(deals({ ...always('might:physical', 2), while: 'hurt' })).toBeCloseTo(deals(always('might:physical')));
});

test.each([
  [surge({ do: 'each', of: 'heroes', effects: [strike(1)] }), 'notInFights'],
  [surge({ do: 'if', if: 'hurt', effects: [{ do: 'boost', stat: 'speed', until: 'turn' }] }), 'notInFights'],
  [surge({ do: 'if', if: 'hurt', effects: [{ do: 'exploreStrike' }] }), 'forHeroes'],
  [surge({ do: 'if', if: { is: 'trait', of: 'other', trait: 'hurt' }, effects: [strike(1)] }), 'noOther'],
  [{ ...always('might:magic'), who: 'heroes' }, 'enemyAura'],
])('an enemy with %j is refused: %s', (ability, check) => {
  const combat = [...files.adventures.combat, { ...enemy('foe'), abilities: [ability] }];
  const { error } = contentSchema.safeParse({ ...files, adventures: { ...files.adventures, combat } });
  expect(JSON.stringify(error?.issues)).toContain(check);
});
