import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { prizeSchema } from '#shared/games/realm/cards.ts';
import { gold, quest, scene } from './scene.ts';

const errand = quest('errand', { by: 'test', attribute: 'body', tiers: [{ successes: 0, effects: gold(6) }] });
const mayor = prizeSchema.parse({ id: 'mayor', art: ['none'], type: 'asset', kind: 'title', cost: 4 });
const rivalry = { price: 2, reach: 1, forfeit: 2 };

/** Corbin holds the errand. Hawthorne fells him at a blow, unless he is `weak`. */
function rivals({ weak = false, common = { rivalry }, ...more } = {}) {
  const [strong, feeble] = [['9axe/9axe', '9axe/9axe'], ['blank/blank']];
  const game = scene({
    heroes: ['hawthorne', 'corbin'],
    heroChanges: { abilities: [] },
    tokens: { hawthorne: weak ? feeble : strong, corbin: weak ? strong : feeble },
    cards: [errand],
    common: { prizes: [mayor], ...common },
    ...more,
  });
  game.hero.gold = 3;
  return game.gives('quests', ['errand'], game.rival);
}

const contest = (game) => game.do('contest', { card: 'errand' });
const nextTurn = (game) => game.do('end').do('end');
function duel(game, stake) {
  game.do('challenge', { rival: 1, stake });
  while (!game.can('attack')) game.do('pass');
  return game.do('attack', { tokens: [0, 1] });
}

function playOn(game, count: number) {
  for (let left = count; left > 0; left--) {
    const { type, ...details } = game.game.normal(game.state, game.next, Random.seeded(1));
    game.do(type, details);
  }
  return game;
}

describe('contested quests', () => {
  test('R62 a rival pays the holder, may attempt the quest from its next turn, and takes the purse too', () => {
    const game = rivals().at('field');
    game.rival.purses.errand = 3;
    expect(game.can('quest')).toBe(false);
    expect([contest(game).hero.gold, game.rival.gold, game.whyNot('quest')]).toEqual([1, 2, 'justContested']);
    nextTurn(game).do('quest', { card: 'errand' });
    expect(game.hero).toMatchObject({ gold: 10, contests: null, trophies: { exploration: [{ card: 'errand' }] } });
    expect([game.rival.quests, game.rival.purses]).toEqual([[], {}]);
  });

  test('R62 the holder can still finish it first', () => {
    const game = contest(rivals());
    game.at('field', game.rival).do('end').do('quest', { card: 'errand' });
    expect([game.rival.gold, game.hero.contests]).toEqual([8, null]);
  });

  test('R62 it takes the price, a rival, and content that has rivalry', () => {
    const poor = rivals();
    poor.hero.gold = 1;
    expect(poor.whyNot('contest')).toBe('gold');
    expect([rivals(), rivals({ together: true }), rivals({ common: {} })].map((game) => game.can('contest'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('the computer contests a quest that it is much nearer to, and no other', () => {
    const contested = (own, other) => {
      const game = rivals().at(own);
      game.hero.offeredIn = 1;
      return playOn(game.at(other, game.rival), 1).hero.contests;
    };
    expect([contested('field', 'stronghold'), contested('stronghold', 'field')]).toEqual(['errand', null]);
  });
});

describe('challenges for a stake', () => {
  test('R63 a stake is a contested quest, a title, or lore of which the rival has more, within reach', () => {
    const game = rivals();
    const stakes = () => game.offers('challenge').map(({ stake }) => stake);
    expect(stakes()).toEqual([]);
    game.rival.assets.push('mayor');
    game.rival.lore = 1;
    nextTurn(contest(game)).at('combat');
    expect(stakes()).toEqual([{ card: 'errand' }, { card: 'mayor' }, { boon: 'lore' }]);
    game.at('exploration');
    expect(stakes()).toEqual([]);
  });

  test('R63 the winner takes the stake, the wounds heal, and the rival is safe for the act', () => {
    const game = rivals();
    game.rival.lore = 3;
    duel(game, { boon: 'lore' });
    expect([game.hero.lore, game.rival.lore, game.rival.damage, game.rival.defeated]).toEqual([1, 2, 0, false]);
    expect([game.actionsLeft, nextTurn(game).can('challenge')]).toEqual([2, false]);
    game.state.round = 13;
    expect(game.can('challenge')).toBe(true);
  });

  test('R63 a title changes hands', () => {
    const game = rivals();
    game.rival.assets.push('mayor');
    expect([duel(game, { card: 'mayor' }).hero.assets, game.rival.assets]).toEqual([['mayor'], []]);
  });

  test.each([false, true])('R63 a quest goes to the winner alone, and a beaten challenger pays (weak: %s)', (weak) => {
    const game = duel(nextTurn(contest(rivals({ weak }))), { card: 'errand' });
    expect([game.hero.quests, game.rival.quests]).toEqual(weak ? [[], ['errand']] : [['errand'], []]);
    expect([game.hero.contests, game.hero.gold]).toEqual([null, weak ? 0 : 1]);
  });

  test('the computer challenges only when it is likely to win', () => {
    const challenges = (weak) => {
      const game = rivals({ weak });
      game.rival.lore = 2;
      return playOn(game, 1).told('challenged').length;
    };
    expect([challenges(false), challenges(true)]).toEqual([1, 0]);
  });
});

describe('barter', () => {
  test('R20 a hero at a site can barter with any other, and a quest changes hands with its purse', () => {
    const game = rivals().at('field');
    game.rival.purses.errand = 1;
    expect(game.can('barter')).toBe(false);
    game.at('city').do('barter', { rival: 1 }).do('offerAsset', { card: 'errand' }).do('accept').do('accept');
    expect([game.hero.quests, game.hero.purses, game.rival.quests]).toEqual([['errand'], { errand: 1 }, []]);
    expect(rivals({ common: {} }).at('city').can('barter')).toBe(false);
  });

  test('the computer offers a quest that suits its rival better at a price that suits both, and then leaves it in peace', () => {
    const game = rivals({ heroChanges: { abilities: [], speed: 1 } }).at('field');
    game.hero.gold = 6;
    game.at('stronghold', game.rival).do('end');
    expect(playOn(game, 4).ask).toBe('answer');
    const { offer } = game.view();
    expect(offer).toMatchObject({ assets: ['errand'] });
    expect(offer.gold).toBeLessThan(0);
    expect(game.game.normal(game.state, game.next, Random.seeded(1))).toEqual({ type: 'accept' });
    nextTurn(game.do('done'));
    expect(game.can('barter')).toBe(true);
    expect(game.game.normal(game.state, game.next, Random.seeded(1)).type).not.toBe('barter');
  });
});
