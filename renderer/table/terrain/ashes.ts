import { wall } from './buildings.ts';
import { deadTree } from './nature.ts';
import { mix, shade } from './palette.ts';
import { backness, type Plot, radians } from './plot.ts';
import { paving } from './sites.ts';

const [CHAR, SOOT, EMBER, FLAME] = ['#2a2422', '#544c4a', '#e8571e', '#ffc23d'];

/** A gable end and the rafters that have fallen against it. */
function shell({ builder, random }: Plot): void {
  builder.box([0.3, 0.14, 0.22], SOOT, [0, -0.06, 0]);
  builder.at({ x: -0.13, turn: Math.PI / 2 }, () => builder.gable([0.22, random.between(0.25, 0.4), 0.05], SOOT, CHAR, 0.05));
  for (const z of [-0.07, 0.07])
    builder.at({ x: 0.13, y: 0.05, z, lean: random.between(0.3, 0.9) }, () => builder.box([0.03, 0.32, 0.03], CHAR));
}

function embers({ builder, random }: Plot): void {
  builder.lathe(
    4,
    EMBER,
    [
      [0.08, 0.02],
      [0.06, 0.1, FLAME],
      [0, 0.24],
    ],
    { by: 0.3, random },
  );
}

/** Puffs that grow and pale as they rise and drift east. */
function smoke({ builder, random }: Plot, puffs: number): void {
  for (let puff = 0; puff < puffs; puff++) {
    const size = 0.09 + puff * 0.04;
    builder.at({ x: puff * puff * 0.025, y: 0.36 + puff * 0.2 + puff * puff * 0.012, turn: puff }, () =>
      builder.lathe(
        5,
        mix('#4a4448', '#c9c4c8', puff / 5),
        [
          [0, -size],
          [size, -size * 0.4],
          [size * 0.85, size * 0.5],
          [0, size],
        ],
        { by: 0.15, random },
      ),
    );
  }
}

/** What a fire leaves of a site. One that was `walled` keeps the stumps of its towers. */
export function ashes(plot: Plot, walled: boolean): void {
  const { builder, put, random } = plot;
  paving(plot, 7, walled ? 0.84 : 0.76, '#3b3533');
  for (const bearing of [70, 125, 235, 290]) put(bearing, 0.56, { turn: radians(bearing) * 0.5, scale: 1.15 }, () => shell(plot));
  for (let corner = 0; walled && corner < 360; corner += 60) {
    const height = random.between(0.1, 0.2) + 0.3 * backness(corner);
    const stump = [
      [0.12, -0.1],
      [0.1, height, CHAR],
    ] as const;
    put(corner, 0.82, {}, () => builder.lathe(5, shade(SOOT, 1.5), stump, { by: 0.35, random }));
    if (corner % 120) put(corner + 20, 0.74, { turn: radians(corner + 30) }, () => wall(plot, 0.36, height * 0.6, SOOT));
  }
  if (!walled) put(205, 0.76, { scale: 1.2 }, () => deadTree(plot));
  for (const bearing of [35, 100, 262, 322]) put(bearing, 0.58, { scale: 1.3 }, () => embers(plot));
  put(180, 0.56, { turn: 0 }, () => {
    builder.at({ scale: 1.6 }, () => embers(plot));
    smoke(plot, 5);
  });
  put(250, 0.66, { turn: 0, scale: 0.7 }, () => smoke(plot, 4));
}
