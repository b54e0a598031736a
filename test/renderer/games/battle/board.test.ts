import { expect, test } from 'vitest';
import { groundOf } from '#renderer/games/battle/board/ground.ts';
import { choicesOf } from '#renderer/games/battle/board/offered.ts';
import { buildField } from '#renderer/games/battle/board/scenery.ts';
import { geometryOf } from '#renderer/table/figures/geometry.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { hexAt } from '#shared/games/battle/field.ts';
import { halfOfCard } from '#shared/games/battle/halves.ts';
import { builtIn, skirmish } from '#test/main/games/battle/scene.ts';

const triangles = (geometry) => geometry.getAttribute('position').count / 3;

test('the board offers one unit’s moves at a time, and the other ordered units to switch to', () => {
  const scene = skirmish({ south: { a: ['guards', 2, 4], c: ['horrors', 8, 4] } }).moving('a', 'c');
  const shown = (selected) =>
    choicesOf(scene.game.view(scene.state, 0), scene.next, scene.advice(), { selected, kind: null, plans: [] }).choices;
  expect(shown(null).find(({ hex }) => hex === hexAt([4, 4])).path).toEqual([2, 3, 4].map((column) => hexAt([column, 4])));
  expect(shown(scene.ids.c).map(({ does }) => does)).toEqual([...Array(6).fill('move'), 'select']);
});

test('an enemy that the picked unit cannot reach is offered to the unit likeliest to hurt it', () => {
  const scene = skirmish({
    south: { a: ['guards', 1, 4], weak: ['guards', 7, 4, { health: 1 }], whole: ['guards', 9, 4] },
    north: { near: ['guards', 2, 4], far: ['guards', 8, 4] },
  }).attacking('a', 'weak', 'whole');
  const attacks = (selected) =>
    choicesOf(scene.game.view(scene.state, 0), scene.next, scene.advice(), { selected, kind: null, plans: [] }).choices.flatMap(
      ({ action }) => (action ? [[action.unit, action.target]] : []),
    );
  const { a, weak, whole, near, far } = scene.ids;
  expect(attacks(a)).toEqual([
    [a, near],
    [whole, far],
  ]);
  expect(attacks(weak)).toEqual([
    [weak, far],
    [a, near],
  ]);
});

test('the field is turned so that the viewer’s edge is the near one', () => {
  expect([0, 1].map((near) => groundOf('', near).at(hexAt([2, 8])))).toEqual([
    [2, 8],
    [9, 0],
  ]);
});

test('on low quality the most wooded field leaves room for the armies, whose figures fit what they are allowed', () => {
  const woods = builtIn.factions.flatMap(({ scenarios }) => scenarios).map((card) => halfOfCard(card, 0).ground);
  const [half] = woods.sort((a, b) => b.split('f').length - a.split('f').length);
  const builder = new Builder();
  buildField(builder, groundOf(half + half, 0).field, false);
  expect(triangles(builder.geometry())).toBeLessThan(9000);
  for (const { figure } of builtIn.factions.flatMap(({ units }) => units)) {
    expect(triangles(geometryOf(figure, 320))).toBeLessThanOrEqual(320);
    expect(triangles(geometryOf(figure, 320))).toBeGreaterThan(160);
  }
});
