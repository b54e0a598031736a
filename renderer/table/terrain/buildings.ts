import { PALETTE, type Paint, shade } from './palette.ts';
import { footShade, type Plot } from './plot.ts';

/** Its door faces along z. */
export function house(plot: Plot, roof: Paint, height = 0.17): void {
  const { builder, random, fine } = plot;
  const walls = shade(PALETTE.plaster, random.between(0.85, 1));
  footShade(plot, 0.25);
  builder.box([0.3, height + 0.08, 0.22], walls, [0, -0.08, 0]);
  builder.gable([0.34, 0.16, 0.28], shade(roof, random.between(0.8, 1.2)), walls, height - 0.01);
  opening(plot, -0.06, 0, 0.112, [0.06, 0.11], PALETTE.timber);
  opening(plot, 0.07, height - 0.11, 0.112, [0.05, 0.05], PALETTE.lamplight);
  if (!fine) return;
  builder.box([0.045, 0.14, 0.045], PALETTE.darkStone, [0.09, height + 0.05, -0.04]);
  for (const x of [-0.145, 0.145])
    for (const z of [-0.105, 0.105]) builder.box([0.022, height, 0.022], PALETTE.timber, [x, 0, z]);
}

/** A door or a window, on a wall that faces along z. */
export function opening(
  { builder }: Plot,
  x: number,
  y: number,
  z: number,
  [width, height]: [number, number],
  paint: Paint,
): void {
  const [west, east, top] = [x - width / 2, x + width / 2, y + height];
  builder.face(
    [
      [west, y, z],
      [east, y, z],
      [east, top, z],
      [west, top, z],
    ],
    paint,
  );
}

export function roundTower(plot: Plot, radius: number, height: number, stone: Paint, roof: Paint): void {
  const rings = [
    [radius * 1.1, -0.12],
    [radius, height, shade(roof, 0.5)],
    [radius * 1.35, height, roof],
    [0, height + radius * 2.3],
  ] as const;
  plot.builder.lathe(6, stone, rings);
  if (height > 0.4) opening(plot, 0, height - 0.17, radius * 0.91, [0.045, 0.09], PALETTE.lamplight);
}

/** A square tower with battlements. */
export function castleKeep(plot: Plot, width: number, height: number, stone: Paint): void {
  const { builder } = plot;
  builder.box([width, height + 0.1, width], stone, [0, -0.1, 0]);
  builder.box([width + 0.06, 0.06, width + 0.06], shade(stone, 0.8), [0, height - 0.04, 0]);
  const [reach, merlon] = [width * 0.37 + 0.03, width * 0.28];
  for (const x of [-reach, reach])
    for (const z of [-reach, reach]) builder.box([merlon, 0.08, merlon], shade(stone, 1.25), [x, height + 0.02, z]);
  opening(plot, 0, height - 0.2, width / 2 + 0.003, [0.05, 0.1], PALETTE.lamplight);
}

/** Runs along x. */
export function wall({ builder, fine }: Plot, length: number, height: number, stone: Paint): void {
  builder.box([length, height + 0.12, 0.085], stone, [0, -0.12, 0]);
  if (!fine) return;
  for (const x of [-length / 4, length / 4]) builder.box([length / 4, 0.045, 0.085], shade(stone, 1.1), [x, height, 0]);
}

export function banner({ builder }: Plot, y: number, paint: Paint): void {
  builder.lathe(3, PALETTE.timber, [
    [0.013, y - 0.1],
    [0.013, y + 0.26],
  ]);
  builder.sheet(
    [
      [0, y + 0.11, 0.03],
      [0.26, y + 0.18, 0.03],
      [0, y + 0.26, 0],
    ],
    paint,
  );
}

export function column({ builder }: Plot, height: number, stone: Paint): void {
  builder.lathe(5, stone, [
    [0.05, -0.05],
    [0.04, height],
  ]);
}

export function windmill(plot: Plot, roof: Paint): void {
  const { builder } = plot;
  builder.lathe(6, PALETTE.plaster, [
    [0.16, -0.05],
    [0.11, 0.46, roof],
    [0.14, 0.46, roof],
    [0, 0.64],
  ]);
  for (const sail of [0, 1, 2, 3]) {
    builder.at({ y: 0.46, z: 0.16, lean: 0.6 + (sail * Math.PI) / 2 }, () => {
      builder.sheet(
        [
          [0, 0.08, 0],
          [0.09, 0.08, 0],
          [0.1, 0.36, 0],
          [0, 0.36, 0],
        ],
        PALETTE.snow,
      );
      builder.sheet(
        [
          [-0.02, 0, 0],
          [0, 0, 0],
          [0, 0.37, 0],
          [-0.02, 0.37, 0],
        ],
        PALETTE.timber,
      );
    });
  }
}

export function boat({ builder }: Plot): void {
  builder.at({ scale: [2.3, 1, 1] }, () =>
    builder.lathe(6, PALETTE.timber, [
      [0.05, 0],
      [0.08, 0.06, PALETTE.thatch],
    ]),
  );
  builder.sheet(
    [
      [-0.12, 0.09, 0.02],
      [0.1, 0.09, -0.02],
      [0.06, 0.4, 0],
    ],
    PALETTE.plaster,
  );
}
