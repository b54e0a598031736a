import { expect, test } from 'vitest';
import { geometryOf } from '#renderer/table/figures/geometry.ts';
import { modelOf } from '#renderer/table/figures/model.ts';
import { PARTY } from '#shared/campaign/graph.ts';
import type { Figure } from '#shared/figure.ts';
import { cards, content } from '#test/support/realm-cards.ts';

const MOST_TRIANGLES = 1400;
const figures = Object.entries(content.figures);

/** To the top of its head or its hat, whatever it holds aloft. */
function heightOf(figure: Figure): number {
  const { facets } = modelOf(figure.plan === 'humanoid' ? { ...figure, right: undefined, left: undefined } : figure);
  return Math.max(...facets.flatMap(({ corners }) => corners.map(({ y }) => y)));
}

test('every hero, villain, enemy, marker and person of a story has a figure, and nothing else has', () => {
  const fighters = cards.filter(({ type }) => type === 'hero' || type === 'villain' || type === 'enemy');
  const shapes = content.heroes.flatMap(({ shape }) => shape?.figure ?? []);
  const zombies = content.scenarios.flatMap((scenario) => [
    ...scenario.markers.map(({ figure }) => figure),
    ...(scenario.mystery?.suspects ?? []).map(({ id }) => id),
  ]);
  const pictured = content.campaigns.flatMap(({ nodes }) => nodes.flatMap(({ picture }) => picture?.figures ?? []));
  const named = [...fighters.map(({ id }) => id), ...shapes, ...zombies, ...pictured.filter((id) => id !== PARTY)];
  expect(new Set(Object.keys(content.figures))).toEqual(new Set(named));
});

test('no two figures have the same shape, whatever their colours and sizes', () => {
  const shapes = figures.map(([, figure]) =>
    JSON.stringify(modelOf({ ...figure, size: 1 }).facets.map(({ corners }) => corners)),
  );
  expect(new Set(shapes).size).toBe(figures.length);
});

test.each(figures)('%s is within its budget of triangles', (_, figure) => {
  const geometry = geometryOf(figure);
  const { count, array } = geometry.getAttribute('position');
  expect(count / 3).toBeLessThanOrEqual(MOST_TRIANGLES);
  expect(array.every(Number.isFinite)).toBe(true);
});

test('the dragon is about three times the height of a hero, and the Corpse King twice', () => {
  const height = (id: string) => figures.reduce((found, [own, figure]) => (own === id ? heightOf(figure) : found), Number.NaN);
  const usual = content.heroes.reduce((sum, { id }) => sum + height(id), 0) / content.heroes.length;
  expect(height('margath') / usual).toBeCloseTo(3, 0);
  expect(height('vorakesh') / usual).toBeCloseTo(2, 0);
});
