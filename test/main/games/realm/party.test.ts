import { describe, expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { holds, withNotes } from '#main/engine/deeds/evaluate.ts';
import { Random } from '#main/engine/random.ts';
import { hardBot } from '#main/games/realm/ai/hard/judgement.ts';
import { normalBot } from '#main/games/realm/ai/normal.ts';
import { deeds } from '#main/games/realm/view/deeds.ts';
import { asset, enemy, event, hex, scene } from './scene.ts';

const dragon = (more = {}) => ({
  id: 'dragon',
  art: ['none'],
  type: 'villain',
  health: 10,
  healthChanges: [{ measure: 'lore', times: -1 }],
  leastHealth: 4,
  token: 'blank/blank',
  abilities: [],
  ...more,
});
const rules = (party = { health: [200, 300, 400], tokens: [] }, more = {}) => ({ villain: { phases: [dragon(more)] }, party });

/** Hawthorne deals 2 a round and Corbin 3, and the enemy deals `blows`, whichever way the tokens fall. */
const friends = ({ blows = 1, ...more } = {}) =>
  scene({
    heroes: ['hawthorne', 'corbin'],
    together: true,
    heroChanges: { abilities: [] },
    tokens: { hawthorne: ['2axe*/2axe*'], corbin: ['3axe*/3axe*', 'blank/blank'] },
    enemyTokens: [`${blows}skull/${blows}skull`],
    rules: rules(),
    ...more,
  });

const ogre = enemy('ogre', { health: 9 });
const lendAxe = (game) => game.do('lend', { token: '3axe*/3axe*' });

/** Both sides attack with all that they have, until the combat round is over. */
function trade(game) {
  while (game.ask === 'combat' || game.ask === 'block') {
    const { type, ...details } =
      game.offers('attack').toSorted((a, b) => b.tokens.length - a.tokens.length)[0] ?? game.next.actions.at(-1);
    game.do(type, details);
  }
  return game;
}

function atVillain(game) {
  game.state.villain.hex = hex.home;
  return game;
}

const wish = ({ game, state, next }, level = 'normal') =>
  choose(game, level, next, () => state, Random.seeded(1), { iterations: 0 })[0][0];

describe('playing together', () => {
  test('R59 a win of one is a win of all, with one score, and nobody is a rival', () => {
    const wins = [{ ending: 'slain', if: { is: 'atLeast', of: { measure: 'gold' }, n: 5 } }];
    for (const together of [true, false]) {
      const game = friends({ together, rules: { wins } });
      Object.assign(game.rival, { gold: 5 }).tally.quests = 2;
      game.do('end');
      expect([game.next.winners, game.game.cooperative]).toEqual(together ? [[0, 1], true] : [[1], undefined]);
      const [own, other] = [0, 1].map((seat) => game.game.score(game.state, seat, game.next));
      expect(own === other).toBe(together);
    }
  });

  test('R59 cards neither rob nor single out a friend', () => {
    const harm = { do: 'each', of: 'rivals', effects: [{ do: 'damage', n: 1 }] };
    for (const together of [true, false]) {
      const game = friends({ together, cards: [event('swindle', { reward: [{ do: 'steal', n: 2 }, harm] })] });
      game.rival.gold = 3;
      game.meets('swindle');
      expect([game.hero.gold, game.rival.gold, game.rival.damage]).toEqual(together ? [2, 3, 0] : [2, 1, 1]);
    }
  });

  test('R59 a challenge between friends pays its reward and leaves no wound', () => {
    const game = friends({ heroChanges: { abilities: [{ when: 'challenge', reward: [{ do: 'gold', n: 2 }] }] } });
    game.rival.damage = 8;
    trade(game.do('challenge', { rival: 1 }));
    expect([game.hero.gold, game.rival.damage, game.rival.defeated]).toEqual([2, 8, false]);
  });

  test('R59 the lore of all counts against the villain, wherever they stand', () => {
    const game = friends().at('city');
    [game.hero.lore, game.rival.lore] = [2, 3];
    expect(game.view().heroes.map(({ villainHealth }) => villainHealth)).toEqual([15, 15]);
    game.rival.lore = 20;
    expect(game.view().heroes[0].villainHealth).toBe(8);
  });
});

describe('a party on the move', () => {
  const called = (more = {}) => friends(more).do('call').do('accept');

  test('R60 a friend who follows goes along, for an action of its next turn for each move', () => {
    const game = called().do('hex', { hex: hex.combat }).rolls('wild', 'wild', 'wild').do('roll');
    game.do('enter', { hex: hex.exploration, die: 'wild' }).do('enter', { hex: hex.social, die: 'wild' }).do('done');
    expect(game.rival.hex).toBe(hex.social);
    expect(game.do('end').actionsLeft).toBe(1);
    expect(game.do('end').do('end').actionsLeft).toBe(3);
  });

  test('R60 following ends with a move of its own, or with the call, and a delayed hero stays behind', () => {
    const moved = called().do('end').do('hex', { hex: hex.combat }).do('hex', { hex: hex.home }).do('end');
    const ended = called().do('call');
    const delayed = called();
    delayed.rival.delayed = true;
    for (const game of [moved, ended, delayed])
      expect(game.do('hex', { hex: hex.plains }).rival).toMatchObject({ hex: hex.home, owes: 0, follows: null });
  });

  test('R60 rivals neither call nor follow', () => {
    expect([
      friends().can('follow'),
      friends({ together: false }).can('follow'),
      friends({ together: false }).can('call'),
    ]).toEqual([true, false, false]);
  });
});

describe('a party in a fight', () => {
  const besetting = (more = {}) => {
    const game = friends({ cards: [ogre], ...more });
    return lendAxe(game.at('combat', game.rival).meets('ogre'));
  };

  test('R61 a friend in the hex lends a token of its choice, and one elsewhere takes no part', () => {
    expect(trade(besetting()).view().fight.sides[1].damage).toBe(5);
    expect(trade(friends({ cards: [ogre] }).meets('ogre')).view().fight).toMatchObject({ party: [], sides: [{}, { damage: 2 }] });
  });

  test('R61 the front changes between rounds, and the reward goes to whoever began', () => {
    const game = trade(besetting()).do('hero', { hero: 1 });
    expect(game.next.seat).toBe(1);
    expect(game.view().fight.sides[0].tokens.map(({ token }) => token)).toEqual(['3axe*/3axe*', 'blank/blank', '2axe*/2axe*']);
    expect(trade(game).hero).toMatchObject({ gold: 2, damage: 1 });
    expect(game.rival.gold).toBe(0);
  });

  test('a fight counts toward the deeds of all who are in it, and of nobody else', () => {
    const game = friends({ heroes: ['hawthorne', 'corbin', 'mok'], cards: [enemy('rat', { health: 2 })] });
    trade(lendAxe(game.at('combat', game.rival).meets('rat')));
    const events = withNotes(
      game.events.map((each) => ({ event: each })),
      deeds.notes(game.world.content, game.events, game.state),
    );
    const credited = (event) => [0, 1, 2].filter((seat) => holds({ seat, events }, { is: 'any', of: { event } }));
    expect(['fightBegan', 'fightEnded', 'attacked'].map(credited)).toEqual([[0, 1], [0, 1], [0]]);
  });

  test('R61 when the hero in front falls the next steps in, without its token, and the foe keeps its wounds', () => {
    const game = trade(besetting({ blows: 9 }));
    expect([game.hero.defeated, game.rival.damage]).toEqual([true, 9]);
    expect(game.view().fight.sides).toMatchObject([{ seat: 1, tokens: { length: 2 } }, { damage: 8 }]);
  });

  test('R61 a reward’s healing goes to the whole party', () => {
    const game = friends({ cards: [enemy('imp', { health: 1, reward: [{ do: 'healAll' }] })] });
    game.rival.damage = 4;
    trade(lendAxe(game.at('combat', game.rival).meets('imp')));
    expect(game.rival.damage).toBe(0);
  });

  test('R61 a retreat takes along all who stand', () => {
    const game = trade(besetting()).rolls('wild').do('retreat').do('enter', { hex: hex.home, die: 'wild' });
    expect([game.hero.hex, game.rival.hex]).toEqual([hex.home, hex.home]);
  });

  test.each([
    ['are routed if the party loses', 20, [0, 1]],
    ['are saved if it wins', 4, []],
  ])('R61 those who fall to the villain %s', (_, health, routed) => {
    const game = atVillain(friends({ blows: 9, rules: rules(undefined, { health }) }));
    game.rival.damage = 5;
    trade(lendAxe(game.do('fightVillain')));
    while (game.ask === 'rout') game.do('hex', { hex: game.next.actions[0].hex });
    expect(game.told('routed').map(({ seat }) => seat)).toEqual(routed);
    expect(game.hero.defeated).toBe(true);
  });

  test('R61 the villain is scaled to all the heroes of the game, however few face it', () => {
    const party = { health: [150, 250, 400], tokens: ['shield/shield', 'surge/surge', 'skull/skull'] };
    const foe = (together) => {
      const game = atVillain(friends({ heroes: ['hawthorne', 'corbin', 'mok'], together, rules: rules(party) }));
      for (const other of game.state.heroes.slice(1)) game.at('city', other);
      const { health, tokens } = game.do('fightVillain').view().fight.sides[1];
      return [health, tokens.length];
    };
    expect([foe(false), foe(true)]).toEqual([
      [10, 3],
      [25, 5],
    ]);
  });

  test('R61 a scenario may begin a counter higher or lower for a party', () => {
    const party = { health: [200, 300, 400], counters: { walls: [-2, -3, -4] } };
    const setup = [{ do: 'set', counter: 'walls', n: 9 }];
    expect([true, false].map((together) => friends({ together, rules: { party, setup } }).state.counters.walls)).toEqual([7, 9]);
  });

  test('R61 the chance to win counts the friends who are at hand', () => {
    const chance = (spot) => {
      const game = atVillain(friends({ blows: 3 }));
      return game.game.forecast(game.at(spot, game.rival).state, 0, Random.seeded(1)).fightVillain;
    };
    expect(chance('city')).toBeLessThan(0.05);
    expect(chance('home')).toBeGreaterThan(0.6);
  });
});

describe.each(['normal', 'hard'])('a %s friend', (level) => {
  test('comes when it is called, follows, and stays', () => {
    const game = friends();
    game.at('combat', game.rival).do('call').do('end');
    const taken = [];
    while (game.next.seat === 1) {
      const { type, ...details } = wish(game, level);
      taken.push(type);
      game.do(type, details);
    }
    expect(taken.slice(0, 2)).toEqual(['hex', 'follow']);
    expect(game.view().heroes[1]).toMatchObject({ hex: hex.home, follows: 0 });
  });

  test('waits for the party at the villain, and goes in once it has come', () => {
    const game = atVillain(friends({ blows: 5, rules: rules(undefined, { health: 4 }) }));
    game.state.round = 23;
    expect(wish(game.at('capital', game.rival), level).type).not.toBe('fightVillain');
    expect(wish(game.at('home', game.rival), level).type).toBe('fightVillain');
  });

  test('leaves a gem to the friend who stands on it', () => {
    const heading = (spot) => {
      const game = friends().at('mountain');
      game.at(spot, game.rival).state.spentGems = [hex.combat];
      const bot = (level === 'hard' ? hardBot : normalBot)(game);
      return bot.judgement.plan(bot, game.hero).goalFrom(hex.mountain).hex;
    };
    expect([heading('social'), heading('exploration')]).toEqual([hex.exploration, hex.social]);
  });

  test('hands over gear that is of more use to its friend', () => {
    const wand = asset('wand', { cost: 2, abilities: [{ when: 'always', stat: 'might:magic', n: 2 }] });
    const game = scene({ heroes: ['hawthorne', 'thorn'], together: true, cards: [wand] }).gives('assets', ['wand']);
    for (let count = 0; count < 4; count++) {
      const { type, ...details } = wish(game, level);
      game.do(type, details);
    }
    expect(game.rival.assets).toEqual(['wand']);
  });
});
