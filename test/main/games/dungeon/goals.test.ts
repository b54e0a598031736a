import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { must } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { tasksOf } from '#shared/games/dungeon/goal.ts';
import { CONTENT, type Goal, type Outline, scene, square } from './scene.ts';

/** The first hero has just found the adventure's one site, as tile 2, and no monster came with it. */
function found(goal: Goal, site: Partial<Site> = {}, more: Outline = {}) {
  const game = scene({
    cards: ['arcane-dart'],
    adventure: { goal, sites: [{ tile: 'cistern', depth: [1, 1], ...site }], ...more },
  });
  game
    .experience(...game.state.decks.monster.cards)
    .stand(square(1, 1, 0))
    .ends();
  game.state.decks.monster.discards = game.state.experience.splice(0);
  return game;
}

function kill(game: ReturnType<typeof scene>, index = 0) {
  return game.rolls(19).attacks('arcane-dart', Object.assign(must(game.state.foes[index], 'foe'), { hp: 1 }));
}

test('D1 slay and destroy are won by the blow, in the middle of the step', () => {
  expect(kill(found({ kind: 'slay' }, { villain: 'snagtooth' })).state).toMatchObject({ outcome: { ending: 'won' }, steps: [] });
  const game = kill(found({ kind: 'destroy' }, { objects: ['ember-ward', 'cinder-ward'] }));
  expect(game.view.progress).toEqual({ done: 1, of: 2 });
  expect(kill(game.ends()).ask).toBe('won');
});

test('D1 a chamber is clear only when its villain is dead and no monster is in it', () => {
  const game = found({ kind: 'clear' }, { tile: 'ossuary', villain: 'snagtooth' });
  game.state.decks.monster.cards = game.state.decks.monster.discards.splice(0);
  game.foe('bone-archer', square(2, 2, 2));
  expect(kill(game).ask).toBe('hero');
  expect(kill(game.ends()).ask).toBe('won');
});

test('D1 no goal is met until every site has been found', () => {
  const game = scene({
    cards: ['arcane-dart'],
    adventure: { goal: { kind: 'hunt', count: 1 }, sites: [{ tile: 'cistern', depth: [9, 9] }] },
  });
  game.foe('cave-ooze', square(1, 1, 1));
  expect(kill(game).ask).toBe('hero');
});

test.for<[Goal, Partial<Site>]>([
  [{ kind: 'slay' }, { villain: 'snagtooth' }],
  [{ kind: 'destroy' }, { objects: ['ember-ward'] }],
  [{ kind: 'clear' }, { tile: 'ossuary', villain: 'snagtooth' }],
])('D1 %j is won though another foe lives elsewhere', ([goal, site]) => {
  const game = found(goal, site);
  game.foe('warden', square(0, 1, 1));
  expect(kill(game).ask).toBe('won');
});

test('D1 a chamber is not clear while a foe is in one of its wings, or its villain lives outside it', () => {
  const chamber = (villainAt: number) => {
    const game = found({ kind: 'clear' }, { tile: 'ossuary', villain: 'snagtooth' });
    Object.assign(must(game.state.foes[0], 'villain'), { square: villainAt });
    game.foe('warden', square(3, 1, 1));
    return game;
  };
  expect([kill(chamber(square(2, 1, 1)), 0).ask, kill(chamber(square(0, 1, 1)), 1).ask]).toEqual(['hero', 'hero']);
});

test('D1 an object must be carried out, and leaving without it loses', () => {
  const fetch = () => found({ kind: 'fetch', exit: 'start-south' }, { objects: ['queens-crown'] }).stand(square(2, 1, 1));
  const carrying = fetch().does({ type: 'pickUp', card: 'queens-crown' });
  expect(carrying.offered('escape')).toEqual([]);
  expect(carrying.stand(square(0, 1, 1)).does({ type: 'escape' }).ask).toBe('won');
  expect(
    fetch()
      .stand(square(0, 1, 1))
      .does({ type: 'escape' }).ask,
  ).toBe('fled');
});

test('D1 a captive is hurt with its escort, and its death loses', () => {
  const game = found({ kind: 'rescue', exit: 'start-south' }, { villain: 'snagtooth', objects: ['tam'] });
  Object.assign(game.state.burdens[0] ?? {}, { square: null, bearer: 0, wounds: 1 });
  expect(game.rolls(19).ends().ask).toBe('hero');
  expect(game.rolls(19).ends().ask).toBe('captive');
});

test('D1 a race is won on the goal tile, and lost to the clock', () => {
  expect(found({ kind: 'race' }, {}, { clock: 2 }).moves(square(2, 1, 3)).ask).toBe('won');
  expect(found({ kind: 'race' }, {}, { clock: 2 }).ends().ask).toBe('late');
});

test('D1 a hunt counts kills, and a vigil the turns that end with a hero on the site', () => {
  const hunt = scene({ cards: ['arcane-dart'], adventure: { goal: { kind: 'hunt', count: 1 } } });
  hunt.foe('cave-ooze', square(1, 1, 1));
  expect(kill(hunt).ask).toBe('won');
  const vigil = found({ kind: 'hold', count: 2 })
    .ends()
    .moves(square(2, 1, 2))
    .ends();
  expect([vigil.view.progress.done, vigil.ends().ask]).toEqual([1, 'won']);
});

test('D1 a hero at 0 HP does not hold the site', () => {
  const vigil = found({ kind: 'hold', count: 2 }).moves(square(2, 1, 2));
  vigil.hero().hp = 0;
  expect(vigil.ends().view.progress.done).toBe(0);
});

test('a pursuer comes down the stairs when its turn has come', () => {
  const game = scene({ adventure: { pursuer: { villain: 'warden', after: 2 } } });
  expect([game.ends().state.foes.length, game.ends().state.foes.length]).toEqual([0, 1]);
});

test('random delves differ in goal, villain and place', () => {
  const game = dungeon.create(CONTENT, optionsSchema.parse({ adventure: 'delve', region: 'halls', party: [{}] }));
  const delves = Array.from({ length: 100 }, (_, seed) => must(Match.start(game, seed).state.delve, 'delve'));
  const kinds = delves.map((delve) =>
    tasksOf(delve)
      .map((task) => task.do)
      .join(),
  );
  expect(new Set(kinds)).toEqual(new Set(['defeat', 'reach', 'leave', 'fetch', 'hunt']));
  expect(new Set(delves.map(({ win, sites }) => JSON.stringify([win, sites]))).size).toBeGreaterThan(40);
});

test.for([1, 3])('every adventure for %i is played to its end by the bot, with the invariants holding', (seats) => {
  for (const { options } of dungeon.scenarios(CONTENT, seats)) {
    const match = Match.start(dungeon.create(CONTENT, options), seats);
    playOut(match as Match, Array(seats).fill('normal'), Random.seeded(1), { check: true, stopAfter: 2000 });
    expect(match.state.outcome).not.toBeNull();
  }
});

test('D34 in a campaign a kill yields 10 to 50 gold for each hero or, one time in six, a treasure', () => {
  const spoils = Array.from({ length: 12 }, (_, face) => {
    const game = scene({
      heroes: ['brenna', 'pip'],
      cards: ['arcane-dart'],
      treasure: ['battle-hymn'],
      options: { purse: { gold: 0, shop: false } },
    });
    game.foe('cave-ooze', square(1, 1, 1));
    game.referee.picks = [face];
    return kill(game).state.gold || game.state.blessings[0]?.card;
  });
  expect(spoils.filter((each) => each === 'battle-hymn')).toHaveLength(2);
  expect(new Set(spoils)).toEqual(new Set(['battle-hymn', 20, 40, 60, 80, 100]));
});

test('D34 gold adds to the purse, and outside a campaign a kill yields treasure', () => {
  const spoils = (purse?: { gold: number; shop: boolean }) => {
    const game = scene({ cards: ['arcane-dart'], treasure: ['battle-hymn'], options: { purse } });
    game.foe('cave-ooze', square(1, 1, 1));
    game.referee.picks = [11];
    return [kill(game).state.gold, game.state.blessings.length];
  };
  expect([spoils({ gold: 200, shop: false }), spoils()]).toEqual([
    [250, 0],
    [0, 1],
  ]);
});

test('in a shop of format 1, an item can be bought with the last of the gold', () => {
  const offered = (gold: number) =>
    scene({ treasure: ['striding-boots'], options: { purse: { gold, shop: true } } }).offered('card');
  expect([offered(599).length, offered(600).length]).toEqual([0, 1]);
});

test('a shop of format 1 turns up three items, and sells what the party can pay for', () => {
  const treasure = ['runeblade', 'battle-hymn', 'healing-draught', 'striding-boots', 'loaded-die'];
  const game = scene({ heroes: ['brenna', 'pip'], treasure, options: { purse: { gold: 800, shop: true }, leaders: [1] } });
  expect([game.decision.seat, game.state.shop]).toEqual([1, ['runeblade', 'healing-draught', 'striding-boots']]);
  game.does({ type: 'card', card: 'striding-boots' }).does({ type: 'hero', seat: 0 });
  expect([game.state.gold, game.hero().cards, game.offered('card'), game.advice.refusals.length]).toEqual([
    200,
    ['striding-boots'],
    [],
    2,
  ]);
  expect([game.ends().ask, game.state.shop]).toEqual(['hero', []]);
});

test.for(['runeblade runeblade', 'battle-hymn', 'loaded-die'])('a shop cannot be stocked with %s', (cards) => {
  const stock = cards.split(' ');
  const options = { adventure: 'bounty', party: [{ items: ['loaded-die'] }], purse: { gold: 0, shop: true, stock } };
  expect(() => dungeon.create(CONTENT, optionsSchema.parse(options))).toThrow('badOptions');
});
