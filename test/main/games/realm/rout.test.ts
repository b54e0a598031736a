import { expect, test } from 'vitest';
import { asset, gold, hex, scene } from './scene.ts';

/** The hero falls to the dragon's first breath. */
function beaten(before = () => {}, options = {}) {
  const game = scene({
    cards: [asset('lamp')],
    tokens: { hawthorne: ['blank/blank', 'blank/blank', 'blank/blank'] },
    ...options,
  });
  game.until(13).at('stronghold').hero.damage = 8;
  before(game);
  return game.casts(Array(10).fill(0)).do('fightVillain');
}

test('R42 a routed hero is carried to the nearest other site, and loses 1 lore', () => {
  const game = beaten((it) => Object.assign(it.gives('assets', ['lamp']).hero, { lore: 2 }));
  expect(game.hero).toMatchObject({ hex: hex.town, lore: 1, assets: ['lamp'], defeated: true });
});

test('R42 with no lore, a routed hero loses an asset', () => {
  expect(beaten((it) => it.gives('assets', ['lamp'])).hero.assets).toEqual([]);
});

test('R42 a scenario may say what a rout costs', () => {
  const game = beaten((it) => Object.assign(it.hero, { lore: 2 }), { rules: { rout: gold(1) } });
  expect(game.hero).toMatchObject({ lore: 2, gold: 1 });
});

test('R42 a routed hero cannot fight the villain again until its next turn', () => {
  const game = beaten().do('rest').at('stronghold');
  expect(game.whyNot('fightVillain')).toBe('routed');
  expect(game.until(14).can('fightVillain')).toBe(true);
});

test('R42 R53 nobody is carried to a burnt site', () => {
  const game = beaten(undefined, { burnt: ['town'] });
  expect([hex.capital, hex.shrine, hex.city]).toContain(game.ask === 'rout' ? game.next.actions[0].hex : game.hero.hex);
});

test('R42 with nothing lost, the hero stays, keeps all, and may try again at once', () => {
  const game = beaten((it) => Object.assign(it.hero, { lore: 2 }), { rout: false });
  expect(game.hero).toMatchObject({ hex: hex.stronghold, lore: 2 });
  expect(game.do('rest').can('fightVillain')).toBe(true);
});
