// Small things that stand on a campaign's map.
import { opening } from '#renderer/table/terrain/buildings.ts';
import { PALETTE, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Plot } from '#renderer/table/terrain/plot.ts';

/** A pointed shape. */
export const cone = ({ builder }: Plot, sides: number, paint: Paint, radius: number, from: number, to: number): void =>
  builder.lathe(sides, paint, [
    [radius, from],
    [0, to],
  ]);

export function spike({ builder, random }: Plot, paint: Paint): void {
  const rock = shade(paint, random.between(0.9, 1.4));
  builder.lathe(
    4,
    rock,
    [
      [0.14, -0.04],
      [0.06, 0.2, shade(rock, 1.4)],
      [0, random.between(0.4, 0.6)],
    ],
    { by: 0.2, random },
  );
}

export function crystals(plot: Plot, paint: Paint): void {
  for (const [shard, height] of [0.42, 0.28, 0.2].entries()) {
    plot.builder.at({ turn: shard * 2.4, lean: 0.12 + shard * 0.3 }, () =>
      plot.builder.lathe(3, shade(paint, 0.8), [
        [0.04, -0.03],
        [0.07, height * 0.7, shade(paint, 1.3)],
        [0, height],
      ]),
    );
  }
}

export function mushroom(plot: Plot, cap: Paint): void {
  cone(plot, 3, PALETTE.plaster, 0.05, -0.02, 0.26);
  plot.builder.lathe(6, shade(cap, 0.8), [
    [0.15, 0.15],
    [0.1, 0.23, cap],
    [0, 0.27],
  ]);
}

export function cactus({ builder }: Plot): void {
  const green = '#5f9458';
  builder.box([0.07, 0.36, 0.07], green, [0, -0.02, 0]);
  builder.box([0.22, 0.045, 0.045], green, [0, 0.13, 0]);
  for (const x of [-0.1, 0.1]) builder.box([0.045, 0.12 + x * 0.3, 0.045], shade(green, 1.2), [x, 0.15, 0]);
}

export function palm(plot: Plot): void {
  const { builder } = plot;
  builder.at({ lean: 0.18 }, () => {
    cone(plot, 3, PALETTE.rut, 0.04, -0.03, 0.62);
    for (let frond = 0; frond < 5; frond++) {
      builder.at({ y: 0.52, turn: frond * 1.26 }, () =>
        builder.face(
          [
            [0, 0, 0],
            [-0.06, 0.05, 0.13],
            [0, -0.06, 0.3],
            [0.06, 0.05, 0.13],
          ],
          shade(PALETTE.leaf, 0.8 + frond * 0.1),
        ),
      );
    }
  });
}

export function flame(plot: Plot, y: number, size: number): void {
  plot.builder.lathe(4, '#ff8a2a', [
    [size * 0.25, y],
    [size * 0.42, y + size * 0.3, '#ffdf6b'],
    [0, y + size * 1.2],
  ]);
}

export function torch(plot: Plot, height: number): void {
  plot.builder.box([0.025, height, 0.025], PALETTE.timber);
  flame(plot, height, 0.1);
}

/** Its door faces along z. */
export function tent(plot: Plot, cloth: Paint): void {
  plot.builder.at({ turn: Math.PI / 2 }, () => plot.builder.gable([0.36, 0.3, 0.38], cloth, shade(cloth, 0.85)));
  plot.builder.face(
    [
      [-0.07, 0, 0.183],
      [0.07, 0, 0.183],
      [0, 0.2, 0.183],
    ],
    PALETTE.shadow,
  );
}

export function barrel({ builder }: Plot): void {
  builder.lathe(6, PALETTE.rut, [
    [0.04, 0],
    [0.052, 0.06],
    [0.04, 0.12, PALETTE.timber],
  ]);
}

/** A dark way in, round at the top, on a wall that faces along z. */
export function archway(plot: Plot, width: number, height: number, z: number, paint: Paint = '#17121c'): void {
  const [half, spring] = [width / 2, height - width * 0.4];
  opening(plot, 0, 0, z, [width, spring], paint);
  plot.builder.face(
    [
      [-half, spring, z],
      [half, spring, z],
      [half * 0.5, height, z],
      [-half * 0.5, height, z],
    ],
    paint,
  );
}
