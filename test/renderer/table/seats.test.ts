import { Color, Matrix3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { type Shape, seatColour, seatShape } from '#renderer/table/seats.ts';
import { HOUSE } from '#shared/game.ts';

const SIDES = [HOUSE, 0, 1, 2, 3, 4];
const PAIRS = SIDES.flatMap((one, index) => SIDES.slice(0, index).map((other) => [one, other] as const));

/** From Machado, Oliveira and Fernandes (2009), for linear light. */
const EYES = {
  'full colour vision': new Matrix3(),
  protanopia: new Matrix3(0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
  deuteranopia: new Matrix3(0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969),
  tritanopia: new Matrix3(1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
};
const TO_XYZ = new Matrix3(0.4339, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873);

function labOf(colour: string, eye: Matrix3): Vector3 {
  const seen = new Vector3().setFromColor(new Color(colour)).applyMatrix3(eye).clampScalar(0, 1).applyMatrix3(TO_XYZ);
  const [x, y, z] = [Math.cbrt(seen.x), Math.cbrt(seen.y), Math.cbrt(seen.z)];
  return new Vector3(116 * y - 16, 500 * (x - y), 200 * (y - z));
}

test.each(Object.entries(EYES))('any two sides differ in colour with %s', (_, eye) => {
  for (const [one, other] of PAIRS)
    expect(labOf(seatColour(one), eye).distanceTo(labOf(seatColour(other), eye)), `${one} and ${other}`).toBeGreaterThan(25);
});

/** Whether a ray to the east crosses the outline an odd number of times. */
const covers = (shape: Shape, x: number, y: number) =>
  shape.filter(([ax, ay], index) => {
    const [bx, by] = shape.at(index - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  }).length %
    2 ===
  1;

test('any two sides differ in shape, by at least a tenth of what they cover', () => {
  const points = Array.from(
    { length: 1600 },
    (_, index) => [((index % 40) - 19.5) / 20, (Math.floor(index / 40) - 19.5) / 20] as const,
  );
  for (const pair of PAIRS) {
    const counts = points.map(([x, y]) => pair.filter((side) => covers(seatShape(side), x, y)).length).filter(Boolean);
    expect(counts.filter((count) => count === 1).length / counts.length, pair.join(' and ')).toBeGreaterThan(0.1);
  }
});
