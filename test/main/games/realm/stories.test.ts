import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { realm } from '#main/games/realm/index.ts';
import { prizeSchema } from '#shared/games/realm/cards.ts';
import { content } from '#test/support/realm-cards.ts';
import { always, asset, event, gold, hex, quest, scene } from './scene.ts';

const prize = (id, kind, more = {}) => prizeSchema.parse({ id, art: ['none'], type: 'asset', kind, cost: 5, ...more });
const giving = (id, ...reward) => event(id, { reward });
const prizes = [
  prize('dog', 'companion', { token: 'axe/blank' }),
  prize('cat', 'companion'),
  prize('reeve', 'title', { abilities: [always('speed')] }),
];
const withPrizes = (heroes = ['hawthorne']) =>
  scene({ heroes, common: { prizes }, cards: prizes.map(({ id }) => giving(`meet-${id}`, { do: 'prize', prize: id })) });

function inLots(seed) {
  const skills = content.skills.slice(0, 50).map((card, index) => ({ ...card, lot: index < 20 ? undefined : 'spare' }));
  const lots = [...content.lots, { id: 'spare', draw: 10 }];
  const options = realm.optionsSchema.parse({ scenario: 'return-of-margath', heroes: ['corbin'] });
  const { game, state } = Match.start(realm.create({ ...content, skills, lots }, options), seed);
  const dealt = ({ decks, heroes }) => [...decks.skill.cards, ...heroes[0].hand].toSorted();
  return { game, state, dealt, always: skills.slice(0, 20).map(({ id }) => id) };
}

test('R50 a game has every card that is in no lot, and draws its own few from each lot', () => {
  const [one, other] = [inLots(1), inLots(2)];
  expect(one.dealt(one.state)).toHaveLength(30);
  expect(one.dealt(one.state)).toEqual(expect.arrayContaining(one.always));
  expect(one.dealt(one.state)).not.toEqual(other.dealt(other.state));
});

test('R50 a bot does not know which unseen cards of a lot are in the game', () => {
  const { game, state, dealt } = inLots(1);
  const guess = game.determinize(state, 0, Random.seeded(1));
  game.check(guess);
  expect(dealt(guess)).not.toEqual(dealt(state));
  expect(guess.heroes[0].hand).toEqual(state.heroes[0].hand);
});

function foreshadowed(heroes) {
  const cards = [giving('kindness', { do: 'sequel', sequel: 'thanks' }), giving('again', { do: 'sequel', sequel: 'thanks' })];
  return scene({ heroes, cards, common: { sequels: { combat: [giving('thanks', ...gold(7))] } } }).meets('kindness');
}
function adventure(game, hero = game.hero) {
  game.state.spentGems = [];
  game.state.turn.actions = 3;
  return game.at('combat', hero).do('adventure').told('adventured').at(-1).card;
}

test('R51 a sequel is met at one of the next two adventures of its colour, and is told once', () => {
  const game = foreshadowed(['hawthorne']);
  expect(game.view().heroes[0].sequels).toEqual([{ card: 'thanks', colour: 'combat' }]);
  expect([adventure(game), adventure(game)]).toContain('thanks');
  expect(game.hero.gold).toBe(7);
  Object.assign(game.state, { spentGems: [], turn: { seat: 0, actions: 3 } });
  expect(game.meets('again').hero.sequels).toEqual([]);
});

test('R51 a rival never meets it', () => {
  const game = foreshadowed(['hawthorne', 'corbin']).do('end');
  expect([1, 2, 3].map(() => adventure(game, game.rival))).not.toContain('thanks');
});

test('R52 a hero has one companion, whose token it casts, and which it cannot sell', () => {
  const game = withPrizes().meets('meet-dog');
  expect(game.view().heroes[0].tokens).toContain('axe/blank');
  expect(game.at('city').do('shop').told('sold')).toEqual([]);
  expect(game.offers('sell')).toEqual([]);
  const second = withPrizes().meets('meet-dog').until(2);
  second.state.spentGems = [];
  expect(second.meets('meet-cat').ask).toBe('spareAsset');
  expect(second.do('card', { card: 'dog' }).hero.assets).toEqual(['cat']);
  expect(second.state.decks.asset.discards).toEqual([]);
});

test('R52 a prize is taken from the rival who has it', () => {
  const game = withPrizes(['hawthorne', 'corbin']);
  game.rival.assets.push('reeve');
  game.meets('meet-reeve');
  expect(game.view().heroes.map(({ stats }) => stats.speed)).toEqual([4, 3]);
});

test('R23 an option with a condition is open only while that holds', () => {
  const cards = [event('gate', { if: 'holds:companion', reward: gold(3) }, { reward: gold(1) }, { reward: [] })];
  const game = scene({ cards, common: { prizes } }).meets('gate');
  expect(game.whyNot('option', { option: 0 })).toBe('condition');
  game.hero.assets.push('dog');
  expect(game.do('option', { option: 0 }).hero.gold).toBe(3);
});

test.each([
  ['field', 0],
  ['city', 2],
])('R24 a quest at the %s has a purse of %i gold', (place, purse) => {
  const errand = quest('errand', { by: 'test', attribute: 'body', tiers: [{ successes: 0, effects: [] }] }, { place });
  const game = scene({ cards: [errand], common: { farQuests: { from: 3, each: 2 } } }).meets('errand');
  expect(game.at(place).do('quest', { card: 'errand' }).hero).toMatchObject({ gold: purse, purses: {} });
});

test('R53 a burnt site gives no full rest, market or trade, until it is rebuilt', () => {
  const goods = asset('wool', { kind: 'goods', trade: { gold: 2, at: 'city' } });
  const mason = asset('trowel', { abilities: [{ when: 'action', actions: 0, effects: [{ do: 'rebuildHere' }] }] });
  const game = scene({ cards: [giving('fire', { do: 'burn', place: 'city' }), goods, mason] })
    .meets('fire')
    .until(2);
  game.gives('assets', ['wool', 'trowel']).at('city').hero.damage = 8;
  expect(game.view().burnt).toEqual([hex.city]);
  expect([game.whyNot('shop'), game.whyNot('trade')]).toEqual(['burnt', 'burnt']);
  expect(game.do('rest').hero.damage).toBeGreaterThanOrEqual(3);
  expect(game.do('use', { card: 'trowel', ability: 0 }).can('shop')).toBe(true);
});
