import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { evaluate } from '#main/games/battle/ai/standing.ts';
import { pointsOf } from '#shared/games/battle/army.ts';
import { sectionsOf } from '#shared/games/battle/field.ts';
import { builtIn, duel, Scene, skirmish } from './scene.ts';

/** The bot plays every prompt until this one. */
function playTo(scene, ask) {
  const random = Random.seeded(1);
  while (scene.ask !== ask)
    scene.act(scene.game.normal(scene.game.determinize(scene.state, scene.next.seat, random), scene.next, random));
  return scene;
}

test('it musters a full army, and deploys in every section', () => {
  const { state } = playTo(new Scene(builtIn, ['uthuk', 'daqan']), 'command');
  const army = state.units.filter(({ seat }) => seat === 0);
  expect(
    pointsOf(
      builtIn.factions[1],
      army.map(({ kind }) => kind),
    ),
  ).toBeGreaterThanOrEqual(47);
  expect(army.reduce((sections, { hex }) => sections | sectionsOf(0, hex), 0)).toBe(7);
});

test('it takes a banner, and does not leave one for a fight', () => {
  expect(playTo(skirmish({ south: { a: ['guards', 6, 6] }, marks: '2' }), 'income').place('a')).toEqual([6, 4]);
  const holding = skirmish({ south: { a: ['guards', 6, 4] }, north: { b: ['guards', 8, 4, { health: 1 }] }, marks: '2' });
  expect(playTo(holding.moving('a'), 'income').place('a')).toEqual([6, 4]);
});

test('it stands behind a banner’s holder, to support it', () => {
  const scene = skirmish({ south: { a: ['guards', 6, 4], c: ['guards', 6, 7] }, north: { b: ['guards', 6, 2] }, marks: '2' });
  expect([
    [5, 5],
    [6, 5],
  ]).toContainEqual(playTo(scene.moving('c'), 'income').place('c'));
});

test('it spends lore where it tells, and keeps it where it does not', () => {
  const struck = (faces) =>
    playTo(
      duel('guards', 'guards', { hands: [[], ['raised-shields']], lore: [0, 2] })
        .attacking('a')
        .attack('a', 'b', faces),
      'counter',
    );
  expect(struck('strike strike strike').health('b')).toBe(1);
  expect(struck('pierce pierce pierce').sides[1].lore).toBe(2);
});

test('its evaluation favours banners and whole units, and is the same from either side', () => {
  const [even, banner, hurt] = [
    duel('guards', 'guards'),
    duel('guards', 'guards', { northMarks: '.2' }),
    duel('guards', ['guards', { health: 1 }]),
  ];
  expect(evaluate(banner, 0)).toBeGreaterThan(evaluate(hurt, 0));
  expect(evaluate(hurt, 0)).toBeGreaterThan(evaluate(even, 0));
  expect(evaluate(hurt, 1)).toBeCloseTo(-evaluate(hurt, 0));
});
