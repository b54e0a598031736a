import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { geometryOf } from '#renderer/table/figures/geometry.ts';
import { modelOf } from '#renderer/table/figures/model.ts';
import { MOTION_TIMES, type MotionKind, postureAt } from '#renderer/table/figures/motions.ts';
import { paintPortrait } from '#renderer/table/figures/paint.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import { type Figure, figureSchema } from '#shared/figure.ts';

const stranger = figureOrStandIn(undefined);

/** Every style that a field of the schema allows. */
function stylesOf(field: unknown): unknown[] {
  if (field instanceof z.ZodOptional) return stylesOf(field.unwrap());
  if (field instanceof z.ZodArray) return stylesOf(field.element).map((part) => [part]);
  if (field instanceof z.ZodTuple) return stylesOf(field.def.items[0]).map((style) => [style, 'red']);
  return field instanceof z.ZodEnum && !field.options.includes('red') ? field.options : [];
}

describe.each(figureSchema.options.map(({ shape }) => [shape.plan.value, shape] as const))('the %s plan', (plan, shape) => {
  const plain =
    'kind' in shape
      ? { plan, kind: shape.kind.options[0], skin: 'moss', accent: 'bone', ...(plan === 'dragon' && { wings: 'red' }) }
      : stranger;
  const fields = Object.entries(shape).filter(([, field]) => stylesOf(field).length > 0);

  test.each(fields)('gives each style of %s a sound shape of its own', (name, field) => {
    const shapes = stylesOf(field).map((style) => {
      const { facets } = modelOf(figureSchema.parse({ ...plain, [name]: style }));
      expect(facets.flatMap(({ corners }) => corners).every((corner) => corner.length() < 3)).toBe(true);
      return JSON.stringify(facets);
    });
    expect(new Set(shapes).size).toBe(shapes.length);
  });
});

test('a rider sits above its mount', () => {
  const mount: Figure = { plan: 'beast', kind: 'horse', skin: 'white', accent: 'ash' };
  const rider = figureSchema.parse({ ...stranger, mount });
  expect(modelOf(rider).focus.centre.y).toBeGreaterThan(modelOf(mount).focus.centre.y);
});

test('a wingbeat moves the wings and leaves the rest', () => {
  const geometry = geometryOf(figureSchema.parse({ ...stranger, wings: ['feather', 'white'] }));
  const beaten = geometry.morphAttributes.position?.[0]?.array ?? [];
  const unmoved = geometry.getAttribute('position').array.filter((value, index) => value === beaten[index]);
  expect(unmoved.length).toBe(geometryOf(stranger).getAttribute('position').array.length);
});

test('a full portrait stands on a rim of its colour, on a clear ground', () => {
  const image = paintPortrait({ figure: stranger, crop: 'full', colour: '#ff0000' }, 64);
  const pixel = (x: number, y: number) => [...image.slice((y * 64 + x) * 4, (y * 64 + x + 1) * 4)];
  const [red = 0, green = 0, , alpha] = pixel(32, 60);
  expect(red).toBeGreaterThan(green * 2);
  expect(alpha).toBe(255);
  expect(pixel(1, 1)[3]).toBe(0);
});

describe('motions', () => {
  const from = { at: new Vector3(0, 0, 0), heading: 0, scale: 1, lying: 0 };
  const to = { at: new Vector3(2, 0, 0), heading: 1, scale: 1.5, lying: 1 };
  const kinds = Object.keys(MOTION_TIMES) as MotionKind[];

  test.each(kinds)('%s comes to rest in its stance without a jump', (kind) => {
    const { at, heading, scale, lying, lean, stretch, beat } = postureAt(kind, from, to, 0.999);
    for (const gap of [at.distanceTo(to.at), heading - 1, scale - 1.5, lying - 1, lean, stretch - 1, beat]) {
      expect(gap).toBeCloseTo(0, 2);
    }
  });

  test('a hop leaves the ground', () => {
    expect(postureAt('hop', from, to, 0.4).at.y).toBeGreaterThan(0.5);
  });
});
