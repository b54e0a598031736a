// D49. A flooded floor, which looks the same in every region.
import { loop, type Point } from '#renderer/table/terrain/builder.ts';
import { mix, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Spot } from './torchlight.ts';
import type { Works } from './works.ts';

const [DEEP, SHALLOW, FOAM, PAD] = ['#0a5468', '#1592a0', '#bff5ee', '#58a548'];
const SURFACE = -0.012;

const corners = ([x, z]: Spot, reach: number, y: number): Point[] =>
  [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([east = 0, south = 0]) => [
    Math.max(-2, Math.min(2, x + east * reach)),
    y,
    Math.max(-2, Math.min(2, z + south * reach)),
  ]);

/** Water keeps most of its own colour, so that no lamp makes it look like stone. */
const wet = ({ light }: Works, paint: Paint, x: number, z: number) => mix(paint, light(paint, x, z), 0.4);

/** Part of a ring, flat on the water. */
function ripple({ builder }: Works, radius: number, paint: Paint): void {
  const point = (step: number, width: number): Point => [
    Math.sin(step * 0.7) * (radius + width),
    0,
    Math.cos(step * 0.7) * (radius + width),
  ];
  for (let step = 0; step < 5; step++) {
    const [from, to] = [step === 0 ? 0 : 0.018, step === 4 ? 0 : 0.018];
    builder.face([point(step, -from), point(step, from), point(step + 1, to), point(step + 1, -to)], paint);
  }
}

function lilies({ builder, random }: Works, paint: Paint): void {
  for (const [x, radius] of [
    [-0.08, 0.15],
    [0.16, 0.09],
  ] as const)
    builder.at({ x, y: 0.004 }, () => builder.lathe(6, shade(paint, random.between(0.7, 1.1)), [[radius, 0]]));
}

/** Each square is a pane of its own, so that squares can still be counted. */
export function waterSquare(works: Works, spot: Spot): void {
  const { builder, random } = works;
  const [x, z] = spot;
  const middle: Point = [x + random.between(-0.25, 0.25), SURFACE, z + random.between(-0.25, 0.25)];
  for (const [a, b] of loop(corners(spot, 0.488, SURFACE))) {
    const rim = mix(DEEP, SHALLOW, random.between(0.15, 0.5));
    builder.face([a, b, middle], [wet(works, rim, a[0], a[2]), wet(works, rim, b[0], b[2]), wet(works, SHALLOW, x, z)]);
  }
  builder.at({ x: x + random.between(-0.14, 0.14), z: z + random.between(-0.14, 0.14), turn: random.between(0, 6) }, () => {
    if (random.happens(0.4)) for (const radius of [0.16, 0.3]) ripple(works, radius, mix(FOAM, SHALLOW, radius * 2));
    else if (random.happens(0.35)) lilies(works, wet(works, PAD, x, z));
  });
}

/** The pale line where water meets a wall. */
export const foam = (works: Works, spot: Spot): void =>
  works.builder.face(corners(spot, 0.56, 0), wet(works, mix(FOAM, SHALLOW, 0.35), ...spot));
