import { mix, PALETTE, type Paint, shade } from './palette.ts';
import { footShade, type Plot } from './plot.ts';

export function pine({ builder, random, fine }: Plot, paint: Paint = PALETTE.pine): void {
  const needles = shade(paint, random.between(0.8, 1.35));
  if (fine)
    builder.lathe(4, PALETTE.bark, [
      [0.035, -0.05],
      [0, 0.4],
    ]);
  const tiers = fine
    ? ([
        [0.19, 0.08, 0.36],
        [0.15, 0.24, 0.5],
        [0.1, 0.39, 0.64],
      ] as const)
    : ([
        [0.19, 0.03, 0.42],
        [0.135, 0.28, 0.64],
      ] as const);
  for (const [tier, [radius, from, to]] of tiers.entries()) {
    builder.lathe(fine ? 6 : 5, shade(needles, 0.85 + 0.25 * tier), [
      [radius, from],
      [0, to],
    ]);
  }
}

export function broadleaf(plot: Plot, paint: Paint = PALETTE.leaf): void {
  const { builder, random, fine } = plot;
  const leaves = shade(paint, random.between(0.8, 1.2));
  footShade(plot, 0.2);
  builder.lathe(3, PALETTE.bark, [
    [0.05, -0.05],
    [0, 0.4],
  ]);
  const crown = [
    [0.17, 0.17, shade(leaves, 0.8)],
    [0.18, 0.37, shade(leaves, 1.15)],
    [0, 0.5],
  ] as const;
  const round = [
    [0, 0.1, shade(leaves, 0.7)],
    [0.15, 0.16, shade(leaves, 0.85)],
    [0.2, 0.3],
    [0.13, 0.44, shade(leaves, 1.2)],
    [0, 0.5],
  ] as const;
  builder.lathe(fine ? 6 : 5, leaves, fine ? round : crown, { by: 0.16, random });
}

export function deadTree({ builder, random }: Plot): void {
  const wood = shade(PALETTE.bark, 0.6);
  builder.lathe(3, wood, [
    [0.045, -0.05],
    [0, 0.5],
  ]);
  for (const bough of [0, 1, 2]) {
    builder.at({ y: 0.14 + bough * 0.08, turn: bough * 2.2, lean: random.between(0.6, 1) }, () =>
      builder.lathe(3, wood, [
        [0.022, 0],
        [0, 0.22],
      ]),
    );
  }
}

export function bush({ builder, random }: Plot, paint: Paint = PALETTE.leaf): void {
  builder.lathe(
    5,
    shade(paint, random.between(0.75, 1.1)),
    [
      [0.1, -0.02],
      [0.085, 0.08],
      [0, 0.13],
    ],
    { by: 0.2, random },
  );
}

export function boulder({ builder, random }: Plot, paint: Paint = PALETTE.scree): void {
  builder.lathe(
    4,
    shade(paint, random.between(0.9, 1.3)),
    [
      [0.12, -0.04],
      [0.07, 0.1],
    ],
    { by: 0.3, random },
  );
}

export function peak(
  { builder, random, fine }: Plot,
  height: number,
  radius: number,
  paint: Paint = PALETTE.rock,
  top?: Paint,
): void {
  const rock = shade(paint, random.between(0.85, 1.15));
  const cap = top ?? (height > 0.62 ? PALETTE.snow : shade(rock, 1.35));
  const rings = [
    [radius * 1.1, -0.2, shade(rock, 0.8)],
    [radius * 0.7, height * 0.26, rock],
    [radius * 0.4, height * 0.58, cap],
    [0, height],
  ] as const;
  builder.lathe(fine ? 7 : 5, rock, rings, { by: 0.22, random });
}

export function mound({ builder, random, fine }: Plot, height: number, radius: number, paint: Paint, crown: Paint): void {
  const turf = shade(paint, random.between(0.88, 1.1));
  const rings = [
    [radius * 1.12, -0.08, mix(turf, crown, 0.25)],
    [radius * 0.74, height * 0.6, mix(turf, crown, 0.7)],
    [radius * 0.42, height * 0.9, crown],
    [0, height],
  ] as const;
  builder.lathe(fine ? 12 : 8, turf, rings, { by: 0.05, random });
}

/** A strip of tilled earth, with rows along x. */
export function crop({ builder, random }: Plot, paint: Paint): void {
  const rows = random.pick([3, 4]);
  builder.box([0.66, 0.07, rows * 0.095 + 0.03], mix(PALETTE.earth, paint, 0.3), [0, -0.05, 0]);
  for (let row = 0; row < rows; row++) {
    const ripe = shade(paint, random.between(0.9, 1.1));
    builder.at({ z: (row - (rows - 1) / 2) * 0.095 }, () => builder.gable([0.62, 0.055, 0.085], ripe, ripe, 0.02));
  }
}

export function haystack({ builder }: Plot): void {
  builder.lathe(5, PALETTE.wheat, [
    [0.08, -0.02],
    [0.07, 0.08],
    [0, 0.16],
  ]);
}

/** Blades of grass or reeds. */
export function tuft({ builder, random }: Plot, paint: Paint, height: number): void {
  for (const blade of [0, 1, 2]) {
    const top = height * random.between(0.7, 1.2);
    builder.at({ turn: blade * 2.1, lean: 0.3 }, () =>
      builder.lathe(3, paint, [
        [0.024, -0.02],
        [0, top],
      ]),
    );
  }
}

export function flowers({ builder, random }: Plot, paint: Paint): void {
  for (let bloom = 0; bloom < 5; bloom++) {
    builder.at({ x: random.between(-0.14, 0.14), z: random.between(-0.14, 0.14) }, () => builder.lathe(4, paint, [[0.03, 0.04]]));
  }
}

export function sheep({ builder }: Plot): void {
  builder.box([0.12, 0.08, 0.08], PALETTE.snow, [0, 0.01, 0]);
  builder.box([0.04, 0.045, 0.045], PALETTE.shadow, [0.075, 0.055, 0]);
}

export function ripple({ builder }: Plot): void {
  builder.face(
    [
      [-0.16, 0.008, 0],
      [0, 0.008, 0.018],
      [0.16, 0.008, 0],
      [0, 0.008, -0.018],
    ],
    mix(PALETTE.shallows, PALETTE.foam, 0.5),
  );
}

/** Two standing stones and a lintel, along x. */
export function dolmen({ builder }: Plot, height: number): void {
  for (const x of [-0.1, 0.1]) builder.box([0.1, height + 0.06, 0.1], PALETTE.scree, [x, -0.06, 0]);
  builder.box([0.37, 0.07, 0.13], shade(PALETTE.scree, 1.3), [0, height, 0]);
}
