import { describe, expect, test } from 'vitest';
import { normal } from '#main/games/realm/ai/normal.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { card, files } from '#test/support/realm-cards.ts';
import { enemy, event, fightWith, hex, scene } from './scene.ts';

const choiceIn = (game) => normal(game, game.next);

describe('Ursa', () => {
  const BECOME = { card: 'ursa', ability: 0 };
  const RETURN = { card: 'ursa', ability: 1 };
  const bear = () => scene({ heroes: ['ursa'] }).do('use', BECOME);

  test('becomes the bear for no action, casts its tokens, and heals as she changes back for one', () => {
    const game = bear();
    expect([game.actionsLeft, game.view().heroes[0].tokens]).toEqual([3, card('ursa').shape.tokens]);
    game.hero.damage = 3;
    game.do('use', RETURN);
    expect([game.actionsLeft, game.hero.damage, game.view().heroes[0].tokens]).toEqual([2, 1, card('ursa').tokens]);
  });

  test('cannot shop, train or use a social gem as the bear, which any die takes into forest', () => {
    const game = bear();
    expect([game.whyNot('train'), game.at('city').whyNot('shop'), game.at('social').whyNot('adventure')]).toEqual(
      Array(3).fill('shape'),
    );
    expect(game.at('combat').can('adventure')).toBe(true);
    game.rolls('plains', 'plains', 'plains').do('roll');
    expect(game.can('enter', { hex: hex.forest })).toBe(true);
  });

  test('is changed by the computer just before a fight, and changed back for what the bear cannot do', () => {
    const game = scene({ heroes: ['ursa'] });
    expect(choiceIn(game).type).not.toBe('use');
    game.state.spentGems = [hex.exploration, hex.social];
    expect(choiceIn(game.at('combat'))).toEqual({ type: 'use', ...BECOME });
    game.do('use', BECOME).state.spentGems = [hex.exploration, hex.combat];
    expect(choiceIn(game.at('social'))).toEqual({ type: 'use', ...RETURN });
  });
});

describe('Wren', () => {
  const others = [3, 5, 6, 7].map((health) => enemy(`foe-${health}`, { health }));
  const { ranks } = card('little-wren').pack;
  function beating(health, followers = [], trophies = 0) {
    const game = scene({
      heroes: ['little-wren'],
      tokens: { 'little-wren': ['9axe/blank', 'blank/blank', 'blank/blank'] },
      enemyTokens: ['blank/blank'],
      cards: [enemy('foe', { health }), ...others],
    });
    game.hero.followers = followers;
    return game
      .trophies(...Array(trophies).fill('social'))
      .casts(Array(4 + followers.length).fill(0))
      .meets('foe')
      .do('attack', { tokens: [0] });
  }
  const taming = (game) => (game.do('accept').ask === 'loseTrophy' ? game.do('colour', { colour: 'social' }) : game);

  test('may spend a trophy to make a beaten enemy a follower, whose health sets its token', () => {
    const game = beating(5);
    expect([game.next.prompt.tamed.card, choiceIn(game).type]).toEqual(['foe', 'accept']);
    expect(taming(game).view().heroes[0]).toMatchObject({ followers: ['foe'], trophies: { combat: 0 } });
    expect(game.view().heroes[0].tokens.slice(3)).toEqual([ranks[1].token]);
    expect(beating(5).do('done').view().heroes[0]).toMatchObject({ followers: [], trophies: { combat: 1 } });
  });

  test('keeps the best three, and is not offered an enemy that is no better', () => {
    const pack = ['foe-7', 'foe-5', 'foe-3'];
    expect(taming(beating(6, [...pack], 1)).hero.followers).toEqual(['foe-7', 'foe-5', 'foe']);
    expect(beating(4, [...pack], 1).ask).toBe('turn');
  });

  test('needs 2 trophies once she has two followers', () => {
    expect(beating(5, ['foe-7', 'foe-3']).ask).toBe('turn');
    expect(taming(beating(5, ['foe-7', 'foe-3'], 1)).view().heroes[0].trophies).toMatchObject({ combat: 0, social: 0 });
  });

  test('is told the token that she would gain, and who would leave', () => {
    const offered = (...pack) => beating(6, pack, 1).next.prompt.tamed;
    expect(offered('foe-7', 'foe-3')).toMatchObject({ card: 'foe', token: ranks[1].token });
    expect(offered('foe-7', 'foe-3').leaves).toBeUndefined();
    expect(offered('foe-7', 'foe-5', 'foe-3').leaves).toEqual({ card: 'foe-3', token: ranks[0].token });
  });

  test('loses her weakest follower when she is defeated', () => {
    const game = scene({
      heroes: ['little-wren'],
      enemyTokens: ['9skull*/blank', 'blank*/blank'],
      cards: [enemy('foe'), ...others],
    });
    game.hero.followers = ['foe-7', 'foe-3'];
    game
      .casts(Array(7).fill(0))
      .meets('foe')
      .do('attack', { tokens: [0] });
    expect(game.hero).toMatchObject({ defeated: true, followers: ['foe-7'] });
  });
});

describe('Doctor Quill', () => {
  const walking = (flasks, ...spots) => {
    const game = scene({ heroes: ['quill'] });
    game.hero.flasks = flasks;
    for (const spot of spots) game.do('hex', { hex: hex[spot] });
    return game.do('end');
  };

  test('fills a flask for each terrain entered in a turn, if there were two, as far as he can carry', () => {
    expect(walking(0, 'plains', 'forest', 'hills').hero.flasks).toBe(3);
    expect(walking(0, 'plains', 'forest', 'plains').do('end').hero.flasks).toBe(2);
    expect(walking(0, 'plains', 'home').hero.flasks).toBe(0);
    expect(walking(8, 'plains', 'forest').hero.flasks).toBe(9);
  });

  test('spends flasks on an action, which the computer does only when they are about to go to waste', () => {
    const { cost } = card('quill').abilities[1];
    const game = scene({ heroes: ['quill'] });
    expect(game.whyNot('use')).toBe('flasks');
    game.hero.flasks = cost.n;
    expect(choiceIn(game).type).not.toBe('use');
    game.hero.flasks = 9;
    expect(choiceIn(game).type).toBe('use');
    expect([game.do('use', { card: 'quill', ability: 1 }).actionsLeft, game.hero.flasks]).toEqual([4, 9 - cost.n]);
  });

  test('spends flasks on damage in a fight', () => {
    const before = ({ hero }) => Object.assign(hero, { flasks: 4 });
    const fight = fightWith({ as: 'quill', hero: ['blank'], enemy: ['blank'], before });
    fight.do('ability', { card: 'quill', ability: 2, tokens: [] });
    expect([fight.side(1).damage, fight.hero.flasks]).toEqual([2, 1]);
  });
});

describe('Honest Dace', () => {
  function meeting(id, damage = 0) {
    const game = scene({
      heroes: ['dace'],
      tokens: { dace: ['9axe/blank', 'blank/blank', 'blank/blank'] },
      enemyTokens: ['blank/blank'],
      cards: [enemy('foe', { reward: [] }), event('sure', { reward: [] })],
    });
    Object.assign(game.hero, { gold: 5, damage });
    return game.casts(Array(4).fill(0)).meets(id);
  }

  test('stakes gold on a fight: a little that he wins, or more that he wins with no damage', () => {
    const gold = (option, damage) =>
      meeting('foe', damage)
        .do('option', { option })
        .do('attack', { tokens: [0] }).hero.gold;
    expect([gold(0, 0), gold(0, 1), gold(1, 0), gold(1, 1)]).toEqual([7, 7, 11, 0]);
    expect([meeting('foe').ask, meeting('sure').ask]).toEqual(['option', 'turn']);
  });

  test('is made by the computer to bribe a common enemy only to stay standing', () => {
    const facing = (damage) =>
      fightWith({
        as: 'dace',
        hero: ['blank'],
        enemy: ['2skull'],
        before: ({ hero }) => Object.assign(hero, { gold: 1, damage }),
      });
    expect([0, 7].map((damage) => choiceIn(facing(damage)).type)).toEqual(['pass', 'ability']);
  });
});

test.each([
  ['a word whose field its card lacks', { shape: undefined }, 'heroLacks'],
  ['a shape with no figure', { shape: { ...card('ursa').shape, figure: 'nobody' } }, 'figure'],
  [
    'ranks that do not rise',
    { pack: { ...card('little-wren').pack, ranks: card('little-wren').pack.ranks.toReversed() } },
    'ranksRise',
  ],
])('a hero with %s is refused', (_, change, check) => {
  const heroes = files.heroes.map((hero) => (hero.id === 'ursa' ? { ...hero, ...change } : hero));
  expect(JSON.stringify(contentSchema.safeParse({ ...files, heroes }).error?.issues)).toContain(check);
});
