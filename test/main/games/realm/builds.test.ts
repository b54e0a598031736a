import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { heroStrength } from '#main/games/realm/ai/strength.ts';
import { drawLots } from '#main/games/realm/rules/lots.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { ASSET_KINDS, ATTRIBUTES } from '#shared/games/realm/constants.ts';
import { contentSchema, optionsSchema } from '#shared/games/realm/content.ts';
import { card, content, files } from '#test/support/realm-cards.ts';
import { asset, fightWith, hex, scene, skill } from './scene.ts';

const world = buildWorld(content, optionsSchema.parse({ scenario: 'return-of-margath', heroes: [null] }));
const drawn = (deck, seed) => drawLots(world, deck, new Referee(Random.seeded(seed))).map(card);
const SEEDS = [1, 2, 3, 4, 5];
const count = (cards, holds) => cards.filter(holds).length;

test.each(SEEDS)('R50: a game draws 20 skills of each attribute, and 20 with a success (seed %i)', (seed) => {
  const skills = drawn('skill', seed);
  expect(ATTRIBUTES.map((attribute) => count(skills, (each) => each.attribute === attribute))).toEqual([20, 20, 20]);
  expect([count(skills, ({ success }) => success), world.successRate]).toEqual([20, 1 / 3]);
});

test.each(SEEDS)('R50: a game draws 60 assets, with the same mix of kinds and of tokens (seed %i)', (seed) => {
  const assets = drawn('asset', seed);
  expect(ASSET_KINDS.map((kind) => count(assets, (each) => each.kind === kind))).toEqual([15, 10, 15, 9, 11]);
  expect([count(assets, ({ token }) => token), count(assets, ({ token, cost }) => token && cost <= 6)]).toEqual([34, 11]);
});

test.each(content.builds)('every game has a cheap and a dear card of the $id build among both skills and assets', ({ id }) => {
  const sure = (cards) => cards.filter(({ build, lot }) => build === id && !lot);
  const orbs = sure(content.skills).map((each) => each.orbs.length);
  const costs = sure(content.assets).map(({ cost }) => cost);
  expect(Math.min(...orbs)).toBeLessThanOrEqual(2);
  expect(Math.max(...orbs)).toBeGreaterThanOrEqual(3);
  expect(Math.min(...costs)).toBeLessThanOrEqual(5);
  expect(Math.max(...costs)).toBeGreaterThanOrEqual(9);
});

test('a card counts the learned skills and the assets of its build, itself included', () => {
  const cards = [
    card('chain-lightning'),
    asset('rod', { build: 'tempest' }),
    skill('other', { attribute: 'mind', build: 'hunter' }),
  ];
  const fight = fightWith({ hero: ['surge'], enemy: ['blank'], cards });
  expect(fight.do('ability', { card: 'chain-lightning', ability: 0, tokens: [0] }).side(1).damage).toBe(2);
});

test('a hex that is entered twice in a turn counts once', () => {
  const game = scene({ cards: [card('travelling-boots')] }).gives('assets', ['travelling-boots']);
  const walked = (...spots) => spots.reduce((it, spot) => it.do('hex', { hex: hex[spot] }), game).can('use');
  expect(walked('plains', 'home', 'plains')).toBe(false);
  game.do('end');
  expect(walked('forest', 'hills', 'mountain')).toBe(true);
});

test('trading goods sets off the cards that wait for it', () => {
  const game = scene({ cards: [card('strong-back'), card('artifact')] });
  game.gives('skills', ['strong-back']).gives('assets', ['artifact']).at('shrine').do('trade', { card: 'artifact' });
  expect([game.actionsLeft, game.hero.gold]).toEqual([3, 3]);
});

test('the computer values a payoff more for each card of its build, and a shield’s blow by its shields', () => {
  const extras = [asset('a', { build: 'berserker' }), asset('b', { kind: 'mount', token: 'shield/blank' })];
  const game = scene({ cards: [card('cornered'), card('shield-slam'), ...extras] });
  const deals = (skills, assets) => heroStrength(game, { ...game.hero, skills, assets }).deals;
  const gain = (id, assets) => deals([id], assets) - deals([], assets);
  expect(gain('cornered', ['a']) / gain('cornered', [])).toBeCloseTo(2);
  expect(gain('shield-slam', ['b']) / gain('shield-slam', [])).toBeCloseTo(2);
});

test.each([{ build: 'none' }, { abilities: [{ when: 'always', stat: 'speed', n: { measure: 'build:none' } }] }])(
  'a card that names an unknown build is refused: %j',
  (change) => {
    const skills = files.skills.with(0, { ...files.skills[0], ...change });
    expect(JSON.stringify(contentSchema.safeParse({ ...files, skills }).error?.issues)).toContain('checks.build');
  },
);
