import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { at, must } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { campaigns } from '#main/games/dungeon/rules/campaign.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import type { Carried } from '#shared/games/dungeon/campaign.ts';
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
  const game = dungeon.create(CONTENT, optionsSchema.parse({ adventure: 'delve', party: [{}] }));
  const delves = Array.from({ length: 100 }, (_, seed) => must(Match.start(game, seed).state.delve, 'delve'));
  const kinds = delves.map((delve) =>
    tasksOf(delve)
      .map((task) => task.do)
      .join(),
  );
  expect(new Set(kinds)).toEqual(new Set(['defeat', 'defeat,defeat', 'reach', 'leave', 'fetch', 'hunt', 'hold']));
  expect(new Set(delves.map(({ win, sites }) => JSON.stringify([win, sites]))).size).toBeGreaterThan(40);
});

test.for([1, 3])('every adventure for %i is played to its end by the bot, with the invariants holding', (seats) => {
  for (const { options } of dungeon.scenarios(CONTENT, seats)) {
    const match = Match.start(dungeon.create(CONTENT, options), seats);
    playOut(match as Match, Array(seats).fill('normal'), Random.seeded(1), { check: true, stopAfter: 2000 });
    expect(match.state.outcome).not.toBeNull();
  }
});

test('D34 in a campaign a kill yields 100 to 500 gold or, one time in six, a treasure', () => {
  const spoils = Array.from({ length: 12 }, (_, face) => {
    const game = scene({ cards: ['arcane-dart'], treasure: ['battle-hymn'], options: { purse: { gold: 0, shop: false } } });
    game.foe('cave-ooze', square(1, 1, 1));
    game.referee.picks = [face];
    return kill(game).state.gold || game.state.blessings[0]?.card;
  });
  expect(spoils.filter((each) => each === 'battle-hymn')).toHaveLength(2);
  expect(new Set(spoils)).toEqual(new Set(['battle-hymn', 100, 200, 300, 400, 500]));
});

test('D34 gold adds to the purse, and outside a campaign a kill yields treasure', () => {
  const spoils = (purse?: { gold: number; shop: boolean }) => {
    const game = scene({ cards: ['arcane-dart'], treasure: ['battle-hymn'], options: { purse } });
    game.foe('cave-ooze', square(1, 1, 1));
    game.referee.picks = [11];
    return [kill(game).state.gold, game.state.blessings.length];
  };
  expect([spoils({ gold: 200, shop: false }), spoils()]).toEqual([
    [700, 0],
    [0, 1],
  ]);
});

test('D34 an item can be bought with the last of the gold', () => {
  const offered = (gold: number) =>
    scene({ treasure: ['striding-boots'], options: { purse: { gold, shop: true } } }).offered('card');
  expect([offered(599).length, offered(600).length]).toEqual([0, 1]);
});

test('D34 the shop turns up three items, and sells what the party can pay for', () => {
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

function chapter(carried: Carried, ending: 'won' | 'fallen', change?: (state: ReturnType<typeof scene>['state']) => void) {
  const { state } = Match.start(dungeon.create(CONTENT, campaigns.options(CONTENT, carried, 'gaolers-keys')), 1);
  change?.(state);
  return { state, ...campaigns.fold(CONTENT, carried, state, { winners: [], ending }) };
}
const begin = (harsh?: boolean) =>
  campaigns.begin(CONTENT, optionsSchema.parse({ adventure: 'x', party: [{ hero: 'brenna' }, {}], harsh }));

test('D34 heroes keep their level, powers, items and gold, and all else begins afresh', () => {
  const first = chapter(begin(false), 'won', (state) => {
    const hero = must(state.heroes[0], 'hero');
    Object.assign(state, { gold: 900, surges: 0, experience: ['cave-ooze'] });
    Object.assign(hero, {
      level: 2,
      hp: 1,
      conditions: ['poisoned'],
      spent: ['anvil-blow'],
      cards: hero.cards.toSpliced(5, 0, 'skull-ringer'),
    });
  });
  const { state } = chapter(first.carried, 'won');
  expect(first.verdict).toBe('onward');
  expect(state).toMatchObject({
    gold: 900,
    surges: 2,
    experience: [],
    heroes: first.state.heroes.map(({ id, cards }) => ({ id, cards })),
  });
  expect(state.heroes[0]).toMatchObject({ level: 2, hp: 12, conditions: [], spent: [] });
});

test('D34 there is a shop before each adventure but the first', () => {
  const first = chapter(begin(), 'won', (state) => Object.assign(state, { gold: 2000 }));
  expect([first.state.unsold, chapter(first.carried, 'won').state.shop.length]).toEqual([[], 3]);
});

test('D35 the same heroes try again, also where chance chose them', () => {
  const { state, carried } = chapter(begin(), 'fallen');
  expect(carried.options.party.map(({ hero }) => hero)).toEqual(state.heroes.map(({ id }) => id));
});

test('D35 a lost adventure is played again from its start; in a harsh campaign it costs a surge, and a second ends it', () => {
  const lose = (carried: Carried) => chapter(carried, 'fallen', (state) => Object.assign(state, { gold: 500 }));
  expect(lose(lose(begin()).carried)).toMatchObject({
    verdict: 'again',
    carried: { options: { surges: 2, purse: { gold: 0 } } },
  });
  const once = lose(begin(true));
  expect(once).toMatchObject({ verdict: 'again', carried: { options: { surges: 1 } } });
  const { carried } = chapter(once.carried, 'won');
  expect([carried.options.surges, lose(carried).verdict]).toEqual([1, 'lost']);
});

test('D35 after a loss the party keeps what it bought, and the shop offers only what it left', () => {
  const { carried } = chapter(begin(false), 'won', (state) => Object.assign(state, { gold: 9000 }));
  const enter = (from: Carried, seed: number) =>
    Match.start(dungeon.create(CONTENT, campaigns.options(CONTENT, from, 'cindermaws-bed')), seed);
  const lose = (from: Carried, match: ReturnType<typeof enter>, buyers: number[]) => {
    for (const seat of buyers) match.playMove([at(match.next.actions, 0), { type: 'hero', seat }]);
    match.play({ type: 'done' });
    return campaigns.fold(CONTENT, from, match.state, { winners: [], ending: 'fallen' }).carried;
  };
  const items = ({ options }: Carried) => options.party.map((member) => member.items);
  const [brenna = [], other = []] = items(carried);

  const first = enter(carried, 1);
  const stock = [...first.state.shop];
  const once = lose(carried, first, [1]);
  // The adventure's starting items are drawn again, so they are not kept.
  expect(items(once)).toEqual([brenna, [...other, stock[0]]]);
  const second = enter(once, 2);
  second.game.check(second.state);
  expect([second.state.shop, second.state.gold]).toEqual([stock.slice(1), first.state.gold]);
  expect(first.state.gold).toBeLessThan(9000);

  const twice = lose(once, second, [0, 0]);
  expect(items(twice)).toEqual([
    [...brenna, ...stock.slice(1)],
    [...other, stock[0]],
  ]);
  const third = enter(twice, 3);
  expect([third.state.turn.phase, third.state.shop, third.state.gold]).toEqual(['hero', [], second.state.gold]);
  const won = campaigns.fold(CONTENT, twice, third.state, { winners: [0, 1], ending: 'won' }).carried;
  expect(enter(won, 4).state.shop).toHaveLength(3);
});

test.for(['runeblade runeblade', 'battle-hymn', 'loaded-die'])('a shop cannot be stocked with %s', (cards) => {
  const stock = cards.split(' ');
  const options = { adventure: 'bounty', party: [{ items: ['loaded-die'] }], purse: { gold: 0, shop: true, stock } };
  expect(() => dungeon.create(CONTENT, optionsSchema.parse(options))).toThrow('badOptions');
});
