import { describe, expect, test } from 'vitest';
import { contentSchema } from '#shared/games/realm/content.ts';
import { content } from '#test/support/realm-cards.ts';
import { fightOut, normal } from './played.ts';
import { hex, SPOTS, scene } from './scene.ts';

const printed = content.scenarios.find(({ id }) => id === 'long-siege');

/** The first turn of The Long Siege, with the capital at `gate`, these markers, and no others to come. */
function besieged(markers = {}, options = {}) {
  const sites = { tamalir: ['city', 'gate'], skydown: ['stronghold', 'stronghold'], everton: ['town', 'eastBank'] };
  const game = scene({
    scenario: 'long-siege',
    mapChanges: {
      sites: Object.entries(sites).map(([id, [kind, spot]]) => ({ id, kind, at: SPOTS[spot] })),
      regions: [],
      paths: [],
    },
    rules: { markers: printed.markers.map(({ muster: _, ...kind }) => kind) },
    ...options,
  });
  game.state.markers = Object.entries(markers).map(([spot, kind], id) => ({ id, kind, cell: hex[spot] }));
  return game;
}
const walls = (game) => game.state.counters.walls;
const armed = (token) => ({ tokens: { hawthorne: Array(3).fill(`${token}/${token}`) }, heroChanges: { health: 20 } });

describe('R70', () => {
  test('a warband follows the line that is shown, by way of a town, which burns; then it spends itself on the walls', () => {
    const game = besieged({ exploration: 'warband', eastBank: 'wagon' }).at('plains');
    game.state.markers[0].cell = hex.westBank;
    const [{ hexes }] = game.view().courses;
    expect([hexes[0], hexes.at(-1)]).toEqual([hex.eastBank, hex.gate]);
    const full = walls(game);
    game.until(2);
    expect(game.state.markers).toMatchObject([{ kind: 'warband', cell: hex.eastBank }]);
    expect([game.state.burnt, walls(game)]).toEqual([[hex.eastBank], full - 1]);
    game.until(1 + hexes.length);
    expect([game.state.markers, game.state.burnt, walls(game)]).toEqual([[], [hex.eastBank], full - 4]);
  });

  test('a trebuchet halts two hexes off and throws each round, and a warband steps over it', () => {
    const game = besieged({ field: 'trebuchet', social: 'warband' });
    const full = walls(game);
    game.until(2);
    expect(game.state.markers.map(({ cell }) => cell)).toEqual([hex.field, hex.field + 1]);
    expect(walls(game.until(3))).toBe(full - 2 - 3);
  });

  test('a marker that is fought pays when it is beaten, and otherwise stays', () => {
    const won = fightOut(besieged({ home: 'warband' }, armed('9axe*')).do('destroy'));
    expect([won.state.markers, won.state.counters['merit:0'], won.hero.gold]).toEqual([[], 1, 2]);
    const lost = fightOut(besieged({ home: 'warband' }, armed('blank')).do('destroy'));
    expect([lost.state.markers.length, lost.state.counters['merit:0'], lost.hero.gold]).toEqual([1, undefined, 0]);
  });

  test('markers muster on their rounds, more often for more heroes, and never at a burnt site', () => {
    const muster = { at: [{ place: 'everton' }], every: [3, 2, 1, 1] };
    const rules = { markers: [{ ...printed.markers.find(({ id }) => id === 'wagon'), muster }] };
    const wagons = (game, round) => game.until(round).state.markers.length;
    expect([3, 4].map((round) => wagons(besieged({}, { rules }), round))).toEqual([0, 1]);
    expect(wagons(besieged({}, { rules, heroes: ['mok', 'thorn'] }), 3)).toBe(1);
    expect(wagons(besieged({}, { rules, burnt: ['everton'] }), 4)).toBe(0);
  });

  test('in Act II markers muster at their late rate', () => {
    const muster = { at: [{ place: 'everton' }], late: [1, 1, 1, 1] };
    const game = besieged({}, { rules: { markers: [{ ...printed.markers.find(({ id }) => id === 'wagon'), muster }] } });
    expect([13, 14].map((round) => game.until(round).state.markers.length)).toEqual([0, 1]);
  });

  test('a wagon gives supplies, and so does success at an event', () => {
    const supplies = (game) => game.state.counters['supplies:0'];
    expect(supplies(besieged().at('social').do('adventure'))).toBe(1);
    expect(supplies(besieged({ home: 'wagon' }).do('destroy'))).toBe(2);
  });

  test('supplies are handed in at the capital, for gold and for walls of up to 14', () => {
    const handIn = (game) => game.at('gate').do('use', { card: 'bring-in-supplies', ability: 0 });
    const [game, rich] = [besieged(), besieged()];
    const full = walls(game);
    game.state.counters['supplies:0'] = 3;
    expect(game.can('use', { card: 'bring-in-supplies' })).toBe(false);
    expect([walls(handIn(game)), game.hero.gold, game.state.counters['supplies:0']]).toEqual([full + 3, 6, 0]);
    rich.state.counters['supplies:0'] = 10;
    expect(walls(handIn(rich))).toBe(14);
  });

  test('a marker’s enemy that could never be fought is refused', () => {
    const markers = printed.markers.map((kind) => ({ ...kind, abilities: [] }));
    const scenarios = content.scenarios.map((each) => (each === printed ? { ...each, markers } : each));
    const { error } = contentSchema.safeParse({ ...content, scenarios });
    expect(error.issues.map(({ path }) => path.slice(2).join('.'))).toEqual(['markers.0.enemy', 'markers.1.enemy']);
  });

  test('normal leaves a gem to stop the warband that would bring the walls down', () => {
    const game = besieged({ field: 'warband' }, armed('3axe')).at('social');
    game.state.counters.walls = 3;
    expect(normal(game)).toEqual({ type: 'hex', hex: hex.field });
    expect(normal(game.at('field'))).toEqual({ type: 'destroy' });
  });
});

describe('R71', () => {
  /** The end of a game in which the heroes have this merit. */
  function ending(merits, left = 50) {
    const game = besieged({}, { heroes: ['hawthorne', 'mok'] });
    Object.assign(game.state.counters, { walls: left, 'merit:0': merits[0], 'merit:1': merits[1] });
    return game.until(99).state.outcome;
  }

  test('walls that stand win the game for the most merit, of at least 5', () => {
    expect(ending([5, 6])).toEqual({ ending: 'held', winners: [1] });
    expect(ending([7, 7])).toEqual({ ending: 'held', winners: [0, 1] });
    expect(ending([4, 0])).toEqual({ ending: 'unsung', winners: [] });
  });

  test('the Marshal starts his engine with 3 rounds left, and it brings weak walls down', () => {
    const game = besieged();
    expect([20, 21].map((round) => game.until(round).view().villain.card)).toEqual(['siege-marshal', 'siege-engine']);
    expect(ending([9, 0], 3)).toEqual({ ending: 'stormed', winners: [] });
  });

  test('warbands strengthen the Marshal, and up to 8 merit weakens him', () => {
    const health = (game) => game.view().heroes[0].villainHealth;
    const game = besieged({ field: 'warband', plains: 'warband' });
    expect(health(game)).toBe(health(besieged()) + 2);
    game.state.counters['merit:0'] = 12;
    expect(health(game)).toBe(health(besieged()) + 2 - 8);
  });

  test('supplies that are carried weaken the engine, and merit does not', () => {
    const game = besieged();
    game.state.villain.phase = 1;
    const health = () => game.view().heroes[0].villainHealth;
    const full = health();
    Object.assign(game.state.counters, { 'merit:0': 5, 'supplies:0': 3 });
    expect(health()).toBe(full - 3);
  });

  test('beating him pays his diary and merit, and wrecking the engine, in a later turn, wins at once', () => {
    const game = fightOut(besieged({}, armed('9axe*')).at('stronghold').do('fightVillain'));
    expect([game.hero.assets, game.state.counters['merit:0']]).toEqual([['marshals-diary'], 3]);
    expect(game.do('hex', { hex: game.state.villain.hex }).whyNot('fightVillain')).toBe('rising');
    game.until(2).hero.hex = game.state.villain.hex;
    fightOut(game.do('fightVillain'));
    expect(game.state.outcome).toEqual({ ending: 'slain', winners: [0] });
  });
});
