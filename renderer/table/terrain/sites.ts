import type { Point } from './builder.ts';
import { banner, castleKeep, column, house, opening, roundTower, wall, windmill } from './buildings.ts';
import { toward } from './field.ts';
import { boulder, broadleaf, deadTree, dolmen, haystack } from './nature.ts';
import { PALETTE, type Paint, shade } from './palette.ts';
import { backness, type Plot, radians } from './plot.ts';
import { noise } from './random.ts';
import { lighthouse } from './seaside.ts';

/** `rank` counts the sites of one kind, so that no two cities have the same roofs. */
type Raise = (plot: Plot, rank: number) => void;

const ROOFS = [PALETTE.slate, PALETTE.tile, PALETTE.copper, PALETTE.autumn];
const CRIMSON = '#c8342c';
const roofOf = (rank: number) => ROOFS[rank % ROOFS.length] ?? PALETTE.tile;

/** A round floor of flagstones, or of earth. */
export function paving({ builder, put }: Plot, sides: number, radius: number, paint: Paint): void {
  const TOP = 0.036;
  const corner = (side: number, share: number): Point => {
    const [x, z] = toward([0, 0], ((side + 0.5) / sides) * Math.PI * 2, radius * share);
    return [x, TOP, z];
  };
  put(0, 0, { turn: Math.PI / sides }, () => {
    builder.lathe(sides, shade(paint, 0.8), [
      [radius, -0.08],
      [radius, TOP],
      [0, 0],
    ]);
    for (let side = 0; side < sides; side++) {
      const stone = (course: number) => shade(paint, 0.97 + ((side + course) % 2) * 0.06 + 0.06 * noise(side, course));
      builder.face([[0, TOP, 0], corner(side, 0.62), corner(side + 1, 0.62)], stone(0));
      builder.face([corner(side, 0.62), corner(side, 1), corner(side + 1, 1), corner(side + 1, 0.62)], stone(1));
    }
  });
}

const city: Raise = (plot, rank) => {
  const { builder, put, random } = plot;
  const roof = roofOf(rank);
  paving(plot, 6, 0.84, '#c4b397');
  for (let corner = 0; corner < 360; corner += 60) {
    put(corner, 0.84, { turn: 0 }, () => roundTower(plot, 0.105, 0.22 + 0.3 * backness(corner), PALETTE.stone, roof));
    // A wall that a road meets gives way to a gate.
    const [side, height] = [corner + 30, 0.15 + 0.14 * backness(corner + 30)];
    put(side, 0.73, { turn: radians(side) }, () => {
      wall(plot, 0.76, height, PALETTE.stone);
      if (plot.onRoad(side, 0.8)) {
        builder.box([0.3, height + 0.12, 0.14], shade(PALETTE.stone, 0.9), [0, -0.02, 0]);
        opening(plot, 0, 0, 0.073, [0.16, 0.18], PALETTE.shadow);
      }
    });
  }
  put(180, 0.52, { turn: 0 }, () => {
    builder.box([0.56, 0.5, 0.24], PALETTE.plaster);
    builder.gable([0.6, 0.22, 0.3], roof, PALETTE.plaster, 0.5);
    for (const x of [-0.21, 0.21]) opening(plot, x, 0.3, 0.122, [0.05, 0.1], PALETTE.lamplight);
    builder.at({ z: 0.04 }, () => roundTower(plot, 0.135, 0.92, PALETTE.stone, roof));
    banner(plot, 1.22, PALETTE.gold);
  });
  for (const bearing of [72, 118, 242, 288]) {
    put(bearing, 0.57, { turn: radians(bearing + 180), scale: 0.9 }, () =>
      house(plot, random.pick([roof, roof, PALETTE.tile]), 0.16 + 0.26 * backness(bearing)),
    );
  }
};

/** A town whose houses have these roofs. */
export const townOf =
  (roofs: readonly [Paint, ...Paint[]]): Raise =>
  (plot, rank) => {
    const { put, random } = plot;
    paving(plot, 9, 0.46, PALETTE.road);
    for (const bearing of [70, 112, 156, 204, 248, 290]) {
      put(bearing, 0.65, { room: 0.1, turn: radians(bearing - 180) * 0.5 + random.between(-0.2, 0.2), scale: 1.2 }, () => {
        if (bearing === 156 && rank % 2 === 0) windmill(plot, roofs[0]);
        else house(plot, random.pick(roofs), 0.15 + 0.1 * backness(bearing));
      });
    }
    put(330, 0.7, { room: 0.08 }, () => haystack(plot));
  };

function lamp(plot: Plot): void {
  column(plot, 0.24, PALETTE.snow);
  plot.builder.lathe(4, PALETTE.lamplight, [
    [0.055, 0.24],
    [0, 0.36],
  ]);
}

const shrine: Raise = (plot) => {
  const { builder, put } = plot;
  paving(plot, 10, 0.52, PALETTE.plaster);
  put(180, 0.56, { turn: 0 }, () => {
    builder.lathe(8, PALETTE.stone, [
      [0.36, -0.1],
      [0.34, 0.09],
    ]);
    for (let pillar = 0; pillar < 6; pillar++) {
      builder.at({ x: Math.sin(radians(pillar * 60 + 30)) * 0.24, y: 0.09, z: Math.cos(radians(pillar * 60 + 30)) * 0.24 }, () =>
        column(plot, 0.42, PALETTE.snow),
      );
    }
    builder.lathe(4, '#9be8f0', [
      [0, 0.1],
      [0.09, 0.24],
      [0, 0.42],
    ]);
    builder.lathe(8, PALETTE.gold, [
      [0.31, 0.5, PALETTE.snow],
      [0.31, 0.57, PALETTE.snow],
      [0.27, 0.57],
      [0.23, 0.72],
      [0.12, 0.83],
      [0.025, 0.86],
      [0, 1.05],
    ]);
  });
  for (const bearing of [55, 100, 260, 305]) {
    put(bearing, 0.6, { room: 0.02 }, () => lamp(plot));
  }
};

const stronghold: Raise = (plot) => {
  const { builder, put, random } = plot;
  const stone = '#b3a392';
  paving(plot, 6, 0.66, '#8a7c70');
  put(180, 0.56, { turn: 0 }, () => {
    const height = random.between(0.8, 0.95);
    castleKeep(plot, 0.38, height, stone);
    opening(plot, 0, 0.03, 0.193, [0.13, 0.22], PALETTE.shadow);
    for (const x of [-0.11, 0.11]) opening(plot, x, height - 0.48, 0.194, [0.09, 0.4], CRIMSON);
    banner(plot, height + 0.14, CRIMSON);
    builder.at({ z: 0.04 }, () => wall(plot, 1.1, 0.34, stone));
  });
  for (const side of [-1, 1]) {
    put(180 + side * 52, 0.74, { turn: 0 }, () => {
      castleKeep(plot, 0.22, 0.52, stone);
      banner(plot, 0.62, CRIMSON);
    });
    put(side * 90, 0.59, { turn: Math.PI / 2 }, () => wall(plot, 0.7, 0.2, stone));
    put(side * 56, 0.71, { turn: 0 }, () => castleKeep(plot, 0.18, 0.28, stone));
  }
};

/** A shrine by the sea keeps a light. */
export const beacon: Raise = (plot) => {
  const { put } = plot;
  paving(plot, 10, 0.52, PALETTE.plaster);
  put(180, 0.58, { turn: 0 }, () => lighthouse(plot));
  put(120, 0.62, { turn: -0.3, room: 0.05 }, () => house(plot, PALETTE.gold));
  for (const bearing of [55, 260, 305]) put(bearing, 0.6, { room: 0.02 }, () => lamp(plot));
};

export const SITES = { city, town: townOf([PALETTE.tile, PALETTE.tile, PALETTE.thatch]), shrine, stronghold };

export const LANDMARKS = {
  ruins(plot) {
    const { builder, put, ring, random } = plot;
    const stone = '#77708a';
    paving(plot, 7, 0.5, '#5f5a6a');
    put(180, 0.58, { turn: 0 }, () => {
      builder.box([0.14, 0.75, 0.14], stone, [-0.2, -0.05, 0]);
      builder.box([0.14, 0.55, 0.14], stone, [0.2, -0.05, 0]);
      builder.at({ x: -0.1, y: 0.66, lean: -0.2 }, () => builder.box([0.42, 0.11, 0.16], stone));
      builder.lathe(4, '#9df0a8', [
        [0, 0.05],
        [0.07, 0.18],
        [0, 0.42],
      ]);
    });
    for (const bearing of [70, 115, 245, 295])
      put(bearing, 0.62, { turn: radians(bearing) }, () => wall(plot, 0.32, random.between(0.1, 0.38), stone));
    for (const bearing of [140, 222]) put(bearing, 0.78, { scale: 1.3 }, () => deadTree(plot));
    ring(4, (bearing) => put(bearing, 0.72, { scale: 0.7 }, () => boulder(plot, stone)));
  },
  quarry(plot) {
    const { builder, put } = plot;
    paving(plot, 7, 0.52, PALETTE.sand);
    for (const bearing of [130, 185, 240]) {
      put(bearing, 0.62, { turn: radians(bearing + 180) }, () => {
        for (const step of [0, 1, 2])
          builder.box([0.58, 0.25 + step * 0.14, 0.13], shade(PALETTE.stone, 1 - step * 0.12), [0, -0.1, 0.1 - step * 0.12]);
      });
    }
    put(75, 0.62, { turn: 0 }, () => {
      builder.box([0.04, 0.6, 0.04], PALETTE.timber);
      builder.at({ y: 0.4, lean: 0.9 }, () => builder.box([0.03, 0.42, 0.03], PALETTE.timber));
    });
    for (const bearing of [45, 295, 318]) put(bearing, 0.64, {}, () => builder.box([0.16, 0.13, 0.12], PALETTE.plaster));
  },
  stones(plot) {
    const { builder, put } = plot;
    for (let bearing = 0; bearing < 360; bearing += 45) {
      const height = 0.22 + 0.28 * backness(bearing);
      put(bearing, 0.58, { turn: radians(bearing) }, () => {
        if (bearing % 90 || !bearing) builder.box([0.13, height, 0.09], PALETTE.scree, [0, -0.04, 0]);
        else dolmen(plot, height);
      });
    }
    put(205, 0.82, { room: 0.05 }, () => broadleaf(plot, PALETTE.autumn));
  },
} satisfies Record<string, (plot: Plot) => void>;
