import { describe, expect, test } from 'vitest';
import { headStartOf } from '#shared/games/realm/scenario.ts';
import { content } from '#test/support/realm-cards.ts';
import { always, asset, event, hex, scene, skill, story } from './scene.ts';

describe('R47', () => {
  const tales = [0, 1, 2, 3].map((tale) => story(event(`tale-${tale}`, { reward: [] })));
  const short = (scenario) => {
    const game = scene({ scenario, length: 'short', stories: tales, headStart: [] });
    game.state.spentGems = [game.state.heroes[0].hex + 1];
    return game;
  };
  const roundsOf = ({ events }, type) =>
    events.flatMap((each, index) =>
      each.type === type ? events.findLast((it, at) => at < index && it.type === 'round').round : [],
    );

  test('each act of a short game is 6 rounds, and the march follows round 12', () => {
    const game = short('return-of-margath');
    expect([game.until(6).view().act, game.until(7).view().act]).toEqual([1, 2]);
    game.until(13);
    expect(['story', 'gemsWoke', 'villainAppeared', 'pathRolled'].map((type) => roundsOf(game, type))).toEqual([
      [2, 4, 8, 10],
      [6],
      [7],
      [12],
    ]);
  });

  test('a villain that does not march has won after round 12', () => {
    const game = short('corpse-king').until(99);
    expect([game.next, game.state.round]).toEqual([{ winners: [], ending: 'razed' }, 12]);
  });

  test('spent gems turn face up as rounds 6 and 12 begin, and in no other', () => {
    const game = short('return-of-margath');
    for (let round = 2; round <= 12; round++) {
      game.state.spentGems = [hex.combat];
      game.until(round);
    }
    expect(roundsOf(game, 'gemsWoke')).toEqual([6, 12]);
  });

  test("the head start comes after the hero's own set-up", () => {
    const game = scene({ heroes: ['mok'], setup: true, length: 'short', headStart: [{ do: 'gold', n: 5 }] }).do('hex', {
      hex: hex.shrine,
    });
    expect([game.ask, game.hero.gold]).toEqual(['gainTrophy', 2]);
    expect(game.do('colour', { colour: 'social' }).hero.gold).toBe(7);
  });

  test.each([
    ['return-of-margath', { do: 'lore', n: 3 }],
    ['corpse-king', { do: 'allies', n: 1 }],
  ])('the head start of %s is gold, what weakens the villain, a free skill and a market', (id, boon) => {
    const scenario = content.scenarios.find((each) => each.id === id);
    for (const hero of content.heroes) {
      const n = scenario.headStart[0].n + (scenario.handicaps[hero.id] ?? 0);
      expect(headStartOf(scenario, hero.id)).toEqual([{ do: 'gold', n }, boon, { do: 'learn' }, { do: 'shop' }]);
    }
  });

  test.each([
    ['short', [3 + 5, 2 + 5 + 1]],
    ['full', [3, 2]],
  ])('only a short game gives the head start, and a hero’s handicap: %s', (length, purses) => {
    const game = scene({
      heroes: ['hawthorne', 'mok'],
      setup: true,
      length,
      headStart: [{ do: 'gold', n: 5 }],
      handicaps: { mok: 1 },
    });
    while (game.state.round === 0) game.game.apply(game.state, game.next.actions[0], game.referee);
    expect(game.state.heroes.map(({ gold }) => gold)).toEqual(purses);
  });
});

describe('R48', () => {
  const cards = [
    asset('gauntlets', { abilities: [always('body', 1)] }),
    asset('satchel', { kind: 'mount', abilities: [always('hand', 2)] }),
    skill('brawn'),
    skill('wits', { attribute: 'mind' }),
    skill('faith', { attribute: 'spirit' }),
  ];
  const all = { assets: ['gauntlets', 'satchel'], skills: ['brawn', 'wits', 'faith'] };
  const opening = (heirlooms = [all]) => scene({ heroes: ['thorn', 'mok'], setup: true, cards, heirlooms });

  test('a hero takes up its luggage unasked, before the deal', () => {
    const luggage = [{ assets: ['satchel'], skills: ['wits'], gold: 3, lore: 2, allies: 1 }];
    const game = scene({ heroes: ['thorn', 'mok'], setup: true, cards, luggage });
    expect([game.ask, game.hero.hand.length]).toEqual(['start', 6]);
    expect(game.hero).toMatchObject({ ...luggage[0], gold: 5 });
    game.game.check(game.state);
  });

  test('in a saga of 1.0.0, a hero keeps one asset and one skill, and the rest are shuffled back before the deal', () => {
    const game = opening();
    expect([game.ask, game.state.markets.flat(), game.hero.hand]).toEqual(['carryAsset', [], []]);
    game.do('card', { card: 'gauntlets' }).do('card', { card: 'brawn' });
    expect(game.hero).toMatchObject({ assets: ['gauntlets'], skills: ['brawn'] });
    expect([
      ...game
        .told('drewSkills')
        .slice(0, 2)
        .map(({ count }) => count),
      game.state.markets.flat().length,
    ]).toEqual([4, 3, 6]);
    expect([...game.state.decks.asset.cards, ...game.state.markets.flat()]).toContain('satchel');
  });

  test('the asset counts for the first hand, and a skill needs room', () => {
    const game = opening().do('card', { card: 'satchel' });
    expect(game.offers('card').map(({ card }) => card)).toEqual(['wits', 'faith']);
    expect(game.do('card', { card: 'wits' }).told('drewSkills')[0].count).toBe(6);
  });

  test('R19 a skill that raises its attribute from 0 does not make its own room', () => {
    const heirlooms = [{ assets: [], skills: ['might', 'wits', 'faith'] }];
    const might = skill('might', { abilities: [always('body', 1)] });
    const game = scene({ heroes: ['thorn'], setup: true, cards: [...cards, might], heirlooms });
    expect(game.offers('card').map(({ card }) => card)).toEqual(['wits', 'faith']);
  });

  test('a hero with skills and no asset is asked only for a skill', () => {
    const none = { assets: [], skills: [] };
    expect(opening([none, { ...none, skills: all.skills }]).next).toMatchObject({ seat: 1, prompt: { ask: 'carrySkill' } });
  });

  test.each([
    ['a card that is not there', [{ assets: ['moon'], skills: [] }]],
    ['a skill as an asset', [{ assets: ['wits'], skills: [] }]],
    ['one card for two heroes', [all, all]],
    ['cards for an empty seat', [{ assets: [], skills: [] }, { assets: [], skills: [] }, all]],
  ])('carrying %s is refused', (_, heirlooms) => expect(() => opening(heirlooms)).toThrow('badHeirlooms'));
});
