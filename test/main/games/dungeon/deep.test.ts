import { expect, test } from 'vitest';
import { bring } from '#main/games/dungeon/rules/arrivals.ts';
import { hurtFoe } from '#main/games/dungeon/rules/harm.ts';
import { rules } from '#main/games/dungeon/rules/rules.ts';
import { foeStat } from '#main/games/dungeon/rules/stats.ts';
import { laid } from '#main/games/dungeon/rules/tiles.ts';
import { CONTENT, scene, square } from './scene.ts';

const [PLAIN, BLOOM] = [0, 1];

/** The north half of the start is in bloom, or is the tile named. The hero stands on `tile`, and the deck is `holding` a monster. */
function deep(tile = PLAIN, { adventure = {}, north = 'warm-drift', holding = '' } = {}) {
  const danger = CONTENT.monsters.find(({ id }) => id === holding)?.tougher?.from ?? 0;
  const game = scene({ cards: ['arcane-dart'], options: { danger }, adventure: { region: 'deep', ...adventure } });
  game.state.tiles[1] = laid(game.world, north, 0, -1, 0);
  return game.stand(square(tile, 2, 2));
}
const quest = (id, tile, north) =>
  deep(tile, { north, adventure: { ...CONTENT.adventures.find((each) => each.id === id), goal: undefined, id: 'test' } });
const cardsOf = (game) => game.state.foes.map(({ card }) => card);
const acOf = (game, foe) => game.view.foes.find(({ id }) => id === foe.id).ac;

/** Its treasure and its other answers follow as the hero's phase goes on. */
function wound(game, foe, n) {
  hurtFoe(game, foe, n);
  rules.settle(game);
}

function operates(game, card) {
  bring(game, card, game.hero().square >> 4);
  return game.does(game.offered('operate')[0]);
}

test('D50 a wounded hero who stops on bloom regains 1 HP and is dazed', () => {
  const after = (tile, hp) => {
    const game = deep(tile);
    game.hero().hp = hp;
    return [game.ends().hero().hp, game.hero().conditions];
  };
  expect([after(BLOOM, 5), after(BLOOM, 10), after(PLAIN, 5)]).toEqual([
    [6, ['dazed']],
    [10, []],
    [5, []],
  ]);
});

test('D50 a monster on bloom regains 1 HP before it acts, unless a hero is on its tile', () => {
  const after = (hero, monster) => {
    const game = deep(hero);
    const foe = Object.assign(game.foe('shelfback', square(monster, 1, 1)), { hp: 1 });
    game.ends();
    return foe.hp;
  };
  expect([after(PLAIN, BLOOM), after(BLOOM, BLOOM), after(BLOOM, PLAIN)]).toEqual([2, 1, 1]);
});

test.each([
  ['puffball', 'dazed'],
  ['giant-puffball', 'poisoned'],
])('a %s puffs at a hero who hits it from its own tile', (card, condition) => {
  const after = (tile) => {
    const game = deep(PLAIN, { holding: card }).rolls(15, 15);
    return game.attacks('arcane-dart', game.foe(card, square(tile, 1, 1))).hero().conditions;
  };
  expect([after(PLAIN), after(BLOOM)]).toEqual([[condition], []]);
});

test.each([
  ['inkcap', 2],
  ['lawyers-wig', 3],
])('a %s attacks %i times, and melts for no reward', (card, times) => {
  const game = deep(PLAIN, { holding: card });
  game.foe(card, square(PLAIN, 1, 1));
  for (let turn = 0; turn <= times; turn++) game.ends();
  expect([game.told('tactic').length, cardsOf(game), game.state.experience]).toEqual([times, [], []]);
});

test.each([
  ['shelfback', 'old-hand', 'defence', 4],
  ['old-dresser', 'inkcap', 'defence', 3],
  ['button-sergeant', 'old-hand', 'damage', 1],
  ['old-hand', 'buttonling', 'damage', 1],
])('with a %s on its tile, a %s has more %s', (helper, card, stat, n) => {
  const game = deep(PLAIN, { holding: helper });
  const foe = game.foe(card, square(PLAIN, 1, 1));
  expect(foeStat(game, foe, stat)).toBe(0);
  const other = game.foe(helper, square(PLAIN, 0, 1));
  expect([foeStat(game, foe, stat), foeStat(game, other, stat)]).toEqual([n, 0]);
});

test.each(['nurse-morel', 'matron-morel'])('a %s mends other monsters', (card) => {
  const game = deep(PLAIN, { holding: card });
  game.foe(card, square(PLAIN, 0, 0));
  const patient = Object.assign(game.foe('shelfback', square(PLAIN, 1, 1)), { hp: 1 });
  game.ends();
  expect(patient.hp).toBe(2);
});

test.each(['bedtime-toad', 'alderman-toad'])('a %s lowers the armour of a hero who has a condition', (card) => {
  const game = deep(PLAIN, { holding: card });
  game.foe(card, square(PLAIN, 1, 1));
  const awake = game.view.heroes[0].ac;
  game.hero().conditions.push('dazed');
  expect(game.view.heroes[0].ac).toBe(awake - 4);
});

test('an Old Hand leaves a Buttonling behind', () => {
  const game = deep();
  wound(game, game.foe('old-hand', square(PLAIN, 1, 1)), 2);
  expect(cardsOf(game)).toEqual(['buttonling']);
});

test('the Squire is lured off his bloom by the windfalls, and leaves a surge', () => {
  const game = deep();
  const squire = game.foe('the-squire', square(BLOOM, 1, 1));
  const wallowing = acOf(game, squire);
  operates(game, 'swill-trough');
  expect([squire.square >> 4, squire.stunned, acOf(game, squire)]).toEqual([PLAIN, true, wallowing - 8]);
  wound(game, squire, squire.hp);
  expect(game.state.surges).toBe(3);
});

test('once the tune quickens, a hero must move to hit the Dancing Master', () => {
  const game = deep();
  const master = game.foe('dancing-master', square(BLOOM, 1, 1));
  const bonus = () => game.view.heroes[0].attacks['arcane-dart'].bonus;
  const usual = bonus();
  wound(game, master, master.hp - 6);
  game.ends();
  expect(bonus()).toBe(usual - 5);
  game.moves(square(PLAIN, 1, 1));
  expect(bonus()).toBe(usual);
});

test('Old Mother is hurt through her fixtures, calls a nurse, and then spores', () => {
  const game = deep();
  const mother = Object.assign(game.foe('old-mother', square(BLOOM, 1, 1)), { hp: 11 });
  wound(game, game.foe('apron-string', square(PLAIN, 0, 0)), 2);
  expect([mother.hp, cardsOf(game)]).toEqual([9, ['old-mother', 'nurse-morel']]);
  wound(game, mother, 5);
  expect([mother.phase, game.hero().conditions]).toEqual([2, ['dazed']]);
});

test('the Second Flush grows back while no hero is on its tile', () => {
  const after = (tile) => {
    const game = deep(tile, { north: 'last-prop' });
    const flush = Object.assign(game.foe('second-flush', square(1, 1, 1)), { hp: 1 });
    game.ends();
    return flush.hp;
  };
  expect([after(0), after(1)]).toEqual([2, 1]);
});

test('Duchess keeps her handler from being dazed by bloom, and eats the first truffle', () => {
  const game = quest('truffle-hunt', PLAIN);
  Object.assign(game.state.burdens[0], { square: null, bearer: 0 });
  game.stand(square(BLOOM, 2, 1)).hero().hp = 5;
  expect(operates(game, 'black-truffle').state.counters.truffles).toBe(0);
  expect([game.ends().hero().hp, game.hero().conditions]).toEqual([6, []]);
  expect(operates(game, 'black-truffle').state.counters.truffles).toBe(1);
});

test('bloom makes the party drowsy, which it can see, until it falls asleep', () => {
  const game = quest('sleepers', BLOOM).ends();
  const [{ counter, done, of }] = game.view.tallies;
  expect([counter, done]).toEqual(['drowse', 1]);
  game.state.counters.drowse = of - 1;
  expect(game.ends().ask).toBe('asleep');
});

test('the smoke thickens once the pot has lit the Tinder Beds', () => {
  const game = quest('burning-out', 1, 'tinder-beds');
  expect(game.ends().hero().hp).toBe(10);
  Object.assign(game.state.burdens[0], { square: null, bearer: 0 });
  game.moves(square(1, 1, 1)).ends();
  Object.assign(game.state.burdens[0], { square: square(1, 1, 1), bearer: null });
  expect([0, 1, 2].map(() => game.ends().hero().hp)).toEqual([9, 7, 4]);
});

test('Ida asks a monster to leave, and Big Aud wakes up swinging', () => {
  const game = deep();
  game.state.burdens.push({ card: 'ida-plumb', square: null, bearer: 0, wounds: 0 });
  game.foe('shelfback', square(PLAIN, 0, 0));
  expect(cardsOf(game.ends().does({ type: 'foe', foe: 0 }))).toEqual([]);
  const foe = game.foe('shelfback', square(PLAIN, 0, 0));
  operates(game, 'big-aud');
  expect([foe.hp, game.state.counters.woken]).toEqual([1, 1]);
});
