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
  game.hero.hand = game.state.decks.skill.cards.splice(0, 1);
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
    expect([game.hero.hand, game.state.turn.actions, ride(game).ends]).toEqual([[], 3, 'caught']);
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

  test('normal lays a snare and steps behind it; with no card it gets out of reach', () => {
    const game = hunted([3]).at('social');
    game.state.turn.actions = 1;
    expect(normal(game)).toEqual({ type: 'use', card: 'lay-a-snare', ability: 0 });
    const { type, ...step } = normal(game.do('use', { card: 'lay-a-snare', ability: 0 }));
    expect(ride(game.do(type, step)).ends).toBe('sprung');

    const poor = hunted([3]).at('exploration');
    poor.state.decks.skill.discards.push(...poor.hero.hand.splice(0));
    poor.state.turn.actions = 1;
    const { type: away, ...to } = normal(poor);
    expect(ride(poor.do(away, to)).ends).toBeUndefined();
  });

  test('a hero with scent begins its turn with a free move of one hex', () => {
    expect(hunted([0]).do('end').ask).toBe('turn');
    const game = hunted([1]).do('end');
    expect(game.next.prompt).toMatchObject({ ask: 'freeMove', count: 1 });
    game.do('hex', { hex: hex.plains });
    expect([game.hero.hex, game.ask, game.state.turn.actions]).toEqual([hex.plains, 'turn', 3]);
  });

  test('normal has its adventure first, while that leaves an action to get away with', () => {
    expect(normal(hunted([3]).at('social'))).toEqual({ type: 'adventure' });
  });

  test('she does not wait at the door: with every hero under a roof, she draws off', () => {
    const after = (spot) => {
      const game = hunted([0]).at(spot);
      game.state.villain.hex = hex.social;
      return game.do('end').state.villain.hex;
    };
    expect([after('town'), after('home')]).toEqual([hex.gate, hex.social]);
  });
});

describe('R69', () => {
  const caught = (options?) => hunted([4], options).at('social').do('end');

  test('a hero who is caught and runs takes 2 damage and fills a peg, and is then left alone', () => {
    const game = caught().do('option', { option: 1 });
    expect([game.hero.damage, game.state.counters.pegs, game.state.villain.hex]).toEqual([2, 3, hex.gate]);
    expect(ride(game)).toBeUndefined();
  });

  test('a short game has 1 more peg', () => {
    const pegs = (length) => hunted([0], { length }).state.counters.pegs;
    expect([pegs('full'), pegs('short')]).toEqual([4, 5]);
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
    expect(health()).toBe(full - 4);
    game.state.villain.hex = hex.forest;
    expect(health()).toBe(full - 7);
    snare(game, 'forest');
    expect(health()).toBe(full - 10);
    game.state.round = 20;
    expect(health()).toBe(full - 16);
  });

  test('unhorsing her pays her horse; she runs for the pass, and fills a peg each round there', () => {
    const game = fightOut(caught(MIGHTY).do('option', { option: 0 }));
    expect(game.hero).toMatchObject({ assets: ['hoarfrost'], damage: 0 });
    expect(game.view().villain.card).toBe('huntress-unhorsed');
    expect(ride(game)).toMatchObject({ hexes: [hex.gate], pace: 1 });
    expect(game.until(5).state.counters.pegs).toBe(2);
  });

  test('on foot, learned skills and bare pegs lower her health, and hounds do not', () => {
    const game = hunted();
    game.state.villain.phase = 1;
    const health = () => game.view().heroes[0].villainHealth;
    const full = health();
    game.hero.allies = 3;
    expect(health()).toBe(full);
    game.hero.skills = game.hero.hand.splice(0);
    game.state.counters.pegs++;
    expect(health()).toBe(full - 3);
  });

  test('normal lays a snare under her before it attacks', () => {
    const game = hunted([0], MIGHTY).at('field');
    game.state.villain.hex = hex.field;
    game.state.round = 22;
    expect(normal(game)).toEqual({ type: 'use', card: 'lay-a-snare', ability: 0 });
    expect(normal(game.do('use', { card: 'lay-a-snare', ability: 0 }))).toEqual({ type: 'fightVillain' });
  });
});
