import { Euler, Matrix4, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { rankOf, restingHeading } from '#renderer/games/battle/board/placement.ts';
import { geometryOf } from '#renderer/table/figures/geometry.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';
import { builtIn } from '#test/main/games/battle/scene.ts';

/** About what a troop has in the fullest battle on low quality. */
const TRIANGLES = 300;
const PIXELS_A_UNIT = 50;
const PITCH = 0.85;

/** The pixels that one of a unit's figures covers, as a player sees it. */
function outlineOf(card: UnitCard, near: boolean, triangles = TRIANGLES): Set<number> {
  const scale = rankOf(card, 0, false).scale * PIXELS_A_UNIT;
  const view = new Matrix4().makeRotationFromEuler(new Euler(PITCH, restingHeading(card, near), 0));
  const corners = geometryOf(card.figure, triangles).applyMatrix4(view).scale(scale, scale, 0).getAttribute('position');
  const [facet, pixel, covered] = [new Triangle(), new Vector3(), new Set<number>()];
  for (let first = 0; first < corners.count; first += 3) {
    const { a, b, c } = facet.setFromAttributeAndIndices(corners, first, first + 1, first + 2);
    for (let x = Math.ceil(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++)
      for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y); y++)
        if (facet.containsPoint(pixel.set(x, y, 0))) covered.add(x * 1000 + y);
  }
  return covered;
}

/** The share of the pixels of either that both cover. */
function likeness(one: Set<number>, other: Set<number>): number {
  const shared = [...one].filter((pixel) => other.has(pixel)).length;
  return shared / (one.size + other.size - shared);
}

test.each(builtIn.factions)('any two kinds of unit of $id differ in a third of their outline', ({ units }) => {
  for (const near of [true, false]) {
    const seen = units.map((card) => ({ id: card.id, outline: outlineOf(card, near) }));
    for (const [index, one] of seen.entries())
      for (const other of seen.slice(0, index))
        expect.soft(likeness(one.outline, other.outline), `${one.id} and ${other.id}`).toBeLessThan(2 / 3);
  }
});

test('a coarse troop keeps its outline, weapon and all', () => {
  for (const card of builtIn.factions.flatMap(({ units }) => units).filter(({ troop }) => troop !== 'legend'))
    expect.soft(likeness(outlineOf(card, true), outlineOf(card, true, Infinity)), card.id).toBeGreaterThan(0.7);
});
