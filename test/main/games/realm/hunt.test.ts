import { describe, expect, test } from 'vitest';
import { fightOut, normal } from './played.ts';
import { hex, SPOTS, scene } from './scene.ts';

/** Round 2 of The Wild Hunt, with the Huntress at the east end of the heroes' row, six hexes from them. */
function hunted(scents = [1], options = {}) {
  const game = scene({
    scenario: 'wild-hunt',
    land: 'heartland',
    heroes: ['hawthorne', 'mok'].slice(0, scents.length),
    mapChanges: { regions: [{ id: 'howling-pass', hexes: [SPOTS.gate] }] },
    ...options,
  }).until(2);
  for (const [seat, n] of scents.entries()) game.state.counters[`scent:${seat}`] = n;
  game.hero.gold = 2;
  return game;
}
const ride = (game) => game.view().courses[0];
const snare = (game, spot) => game.state.markers.push({ id: game.state.markers.length, kind: 'snare', cell: hex[spot] });
/** The hero strikes first, and hard enough for anyone. */
const MIGHTY = { tokens: { hawthorne: ['9axe*/9axe*', '9axe*/9axe*', '9axe*/9axe*'] }, heroChanges: { health: 20 } };

describe('R68', () => {
  test('a trophy adds to the scent, and nobody without scent is hunted', () => {
    const game = hunted([0]);
    expect([game.state.villain.hex, ride(game)]).toEqual([hex.gate, undefined]);
    game.at('social').do('adventure');
    expect(game.state.counters['scent:0']).toBe(1);
    expect(ride(game).quarry).toBe(0);
  });

  test('she rides as far as the table showed: a hex for each hero and each scent, up to four', () => {
    const game = hunted([2]);
    expect(ride(game)).toMatchObject({ from: hex.gate, pace: 3, quarry: 0 });
    expect(ride(game).ends).toBeUndefined();
    expect(game.do('end').state.villain.hex).toBe(hex.social);
    expect(ride(hunted([9, 0])).pace).toBe(6);
  });

  test('she hunts the most scent in the wilds, the nearer of two, and never the defeated', () => {
    const game = hunted([3, 1]);
    expect(ride(game).quarry).toBe(0);
    expect(ride(game.at('town')).quarry).toBe(1);
    game.state.burnt.push(hex.town);
    expect(ride(game).quarry).toBe(0);
    game.hero.defeated = true;
    expect(ride(game).quarry).toBe(1);
    const even = hunted([1, 1]);
    expect(ride(even.at('field', even.rival)).quarry).toBe(1);
  });

  test('crossing trails gives all the scent to a hero within 3 hexes', () => {
    const game = hunted([2, 1]);
    expect(game.at('field').whyNot('use', { card: 'cross-trails' })).toBe('condition');
    game.at('social').do('use', { card: 'cross-trails', ability: 0 });
    expect(game.state.counters).toMatchObject({ 'scent:0': 0, 'scent:1': 3 });
  });

  test('a snare on her way stops her, wins the quarry a hound, and sends her back', () => {
    const game = hunted([3]).at('social');
    game.do('use', { card: 'lay-a-snare', ability: 0 });
    expect([game.hero.gold, ride(game).ends]).toEqual([0, 'caught']);
    expect(ride(game.do('hex', { hex: hex.exploration })).ends).toBe('sprung');
    game.do('end');
    expect([game.hero.allies, game.state.markers, game.state.villain.hex]).toEqual([1, [], hex.gate]);
    expect(game.state.counters).toMatchObject({ 'scent:0': 0, pegs: 4 });
  });

  test('of equally short ways she takes one with a snare, but makes no detour', () => {
    for (const spot of ['field', 'eastBank']) {
      const game = hunted([4]).at('westBank');
      snare(game, spot);
      expect(ride(game).hexes.at(-1)).toBe(hex[spot]);
    }
    const game = hunted([4]).at('exploration');
    snare(game, 'mountain');
    expect(ride(game).ends).toBe('caught');
  });

  test('normal lays a snare and steps behind it; with no gold it gets out of reach', () => {
    const game = hunted([3]).at('social');
    expect(normal(game)).toEqual({ type: 'use', card: 'lay-a-snare', ability: 0 });
    const { type, ...step } = normal(game.do('use', { card: 'lay-a-snare', ability: 0 }));
    expect(ride(game.do(type, step)).ends).toBe('sprung');

    const poor = hunted([3]).at('exploration');
    Object.assign(poor.hero, { gold: 0 });
    poor.state.turn.actions = 1;
    const { type: away, ...to } = normal(poor);
    expect(ride(poor.do(away, to)).ends).toBeUndefined();
  });
});

describe('R69', () => {
  const caught = (options?) => hunted([4], options).at('social').do('end');

  test('a hero who is caught and runs takes 2 damage and fills a peg, and is then left alone', () => {
    const game = caught().do('option', { option: 1 });
    expect([game.hero.damage, game.state.counters.pegs, game.state.villain.hex]).toEqual([2, 3, hex.gate]);
    expect(ride(game)).toBeUndefined();
  });

  test('a rout fills a peg and costs a hound, and the last peg loses the game', () => {
    const game = caught({ tokens: { hawthorne: ['blank/blank', 'blank/blank', 'blank/blank'] } });
    game.hero.allies = 2;
    game.state.counters.pegs = 1;
    fightOut(game.do('option', { option: 0 }));
    while (game.ask) game.do(game.next.actions[0].type, game.next.actions[0]);
    expect([game.hero.allies, game.state.outcome]).toEqual([1, { ending: 'bagged', winners: [] }]);
  });

  test('hounds, forest, a snare underfoot and the end of winter each lower her health', () => {
    const game = hunted();
    const health = () => game.view().heroes[0].villainHealth;
    const full = health();
    game.hero.allies = 2;
    expect(health()).toBe(full - 2);
    game.state.villain.hex = hex.forest;
    expect(health()).toBe(full - 5);
    snare(game, 'forest');
    expect(health()).toBe(full - 8);
    game.state.round = 20;
    expect(health()).toBe(full - 16);
  });

  test('unhorsing her pays her horse and two hounds; she runs for the pass, and fills a peg each round there', () => {
    const game = fightOut(caught(MIGHTY).do('option', { option: 0 }));
    expect(game.hero).toMatchObject({ assets: ['hoarfrost'], allies: 2, damage: 0 });
    expect(game.view().villain.card).toBe('huntress-unhorsed');
    expect(ride(game)).toMatchObject({ hexes: [hex.gate], pace: 1 });
    expect(game.until(5).state.counters.pegs).toBe(2);
  });
});
