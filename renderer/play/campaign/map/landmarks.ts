// A model for each place. Its middle and its front are left clear for the figures.
import { banner, boat, castleKeep, house, opening, roundTower, wall } from '#renderer/table/terrain/buildings.ts';
import { boulder, broadleaf, deadTree, dolmen, flowers, peak } from '#renderer/table/terrain/nature.ts';
import { mix, PALETTE, shade } from '#renderer/table/terrain/palette.ts';
import { backness, type Plot, radians } from '#renderer/table/terrain/plot.ts';
import { LANDMARKS, paving, SITES } from '#renderer/table/terrain/sites.ts';
import type { Place } from '#shared/campaign/graph.ts';
import { archway, barrel, cone, crystals, flame, tent, torch } from './props.ts';

/** `rank` counts the sites, so that two of a kind differ. `rock` is the stone of its land. */
type Raise = (plot: Plot, rank: number, rock: string) => void;

const [RED, BLUE, LAVA] = ['#c8342c', '#3f6fb5', '#ff7a2e'];

const CLOTHS = [RED, BLUE, PALETTE.copper];

const trodden = (plot: Plot, radius = 0.56) => paving(plot, 9, radius, mix(plot.ground, '#b8935e', 0.75));
/** At the back, facing the front. */
const behind = ({ put }: Plot, reach: number, draw: () => void) => put(180, reach, { turn: 0 }, draw);
const bothSides = (each: (hand: number) => void) => [-1, 1].forEach(each);

const crossroads: Raise = (plot) => {
  const { builder, put } = plot;
  paving(plot, 9, 0.52, PALETTE.road);
  put(160, 0.56, { turn: 0 }, () => {
    builder.box([0.05, 0.78, 0.05], PALETTE.timber);
    for (const [arm, turn] of [0.2, 2.8, -0.5].entries()) {
      builder.at({ y: 0.66 - arm * 0.13, turn }, () =>
        builder.sheet(
          [
            [-0.05, 0, 0.03],
            [0.24, 0, 0.03],
            [0.31, 0.05, 0.03],
            [0.24, 0.1, 0.03],
            [-0.05, 0.1, 0.03],
          ],
          PALETTE.plaster,
        ),
      );
    }
  });
  put(215, 0.62, { turn: 0.3 }, () => {
    builder.lathe(5, PALETTE.stone, [
      [0.13, -0.02],
      [0.1, 0.1, PALETTE.darkStone],
      [0.06, 0.12],
      [0.05, 0.3],
    ]);
    flame(plot, 0.3, 0.11);
  });
  for (const bearing of [120, 245]) put(bearing, 0.62, { room: 0.1, scale: 0.7 }, () => boulder(plot));
};

const camp: Raise = (plot, rank) => {
  const { builder, put } = plot;
  trodden(plot, 0.6);
  const colour = CLOTHS[rank % CLOTHS.length] ?? RED;
  behind(plot, 0.72, () => {
    builder.lathe(8, PALETTE.plaster, [
      [0.26, 0],
      [0.24, 0.24, shade(colour, 0.7)],
      [0.29, 0.22, colour],
      [0, 0.52],
    ]);
    archway(plot, 0.13, 0.19, 0.245);
    banner(plot, 0.52, PALETTE.gold);
  });
  bothSides((hand) =>
    put(180 + hand * 52, 0.72, { turn: hand * 0.6 }, () => tent(plot, hand > 0 ? PALETTE.plaster : shade(PALETTE.snow, 1.3))),
  );
  put(40, 0.66, {}, () => {
    builder.lathe(6, PALETTE.darkStone, [
      [0.13, 0],
      [0.1, 0.05, PALETTE.shadow],
    ]);
    flame(plot, 0.04, 0.2);
  });
  for (const bearing of [306, 318]) put(bearing, 0.68, { room: 0.04 }, () => barrel(plot));
};

const inn: Raise = (plot) => {
  const { builder, put } = plot;
  paving(plot, 8, 0.58, '#c4b397');
  behind(plot, 0.66, () => {
    builder.box([0.66, 0.3, 0.32], PALETTE.stone, [0, -0.05, 0]);
    builder.box([0.72, 0.22, 0.38], PALETTE.plaster, [0, 0.25, 0]);
    builder.gable([0.8, 0.28, 0.46], PALETTE.tile, PALETTE.plaster, 0.47);
    builder.box([0.08, 0.3, 0.08], PALETTE.darkStone, [0.24, 0.56, -0.04]);
    archway(plot, 0.13, 0.22, 0.163, PALETTE.timber);
    for (const x of [-0.24, 0, 0.24]) opening(plot, x, 0.31, 0.193, [0.09, 0.09], PALETTE.lamplight);
    for (const x of [-0.35, -0.12, 0.12, 0.35]) opening(plot, x, 0.25, 0.193, [0.025, 0.22], PALETTE.timber);
    for (const x of [-0.2, 0.2]) opening(plot, x, 0.1, 0.163, [0.1, 0.09], PALETTE.lamplight);
  });
  put(238, 0.72, { turn: 0.8, scale: 1.1 }, () => house(plot, PALETTE.thatch));
  put(122, 0.66, { turn: 0 }, () => {
    builder.box([0.03, 0.5, 0.03], PALETTE.timber);
    builder.box([0.22, 0.025, 0.025], PALETTE.timber, [0.09, 0.46, 0]);
    builder.box([0.13, 0.13, 0.015], PALETTE.gold, [0.12, 0.31, 0]);
  });
  for (const bearing of [136, 146]) put(bearing, 0.6, {}, () => barrel(plot));
};

const tower: Raise = (plot, rank, rock) => {
  const { builder, put } = plot;
  const [stone, roof] = [mix(PALETTE.stone, rock, 0.4), rank % 2 ? PALETTE.slate : '#6c4a94'];
  paving(plot, 8, 0.54, shade(stone, 0.7));
  behind(plot, 0.64, () => {
    builder.lathe(8, shade(stone, 0.8), [
      [0.3, -0.05],
      [0.25, 0.3],
      [0.18, 0.34],
    ]);
    archway(plot, 0.13, 0.24, 0.28);
    roundTower(plot, 0.19, 1.05, stone, roof);
    opening(plot, 0, 0.52, 0.185, [0.05, 0.1], PALETTE.lamplight);
    builder.at({ x: 0.22, y: 0.45, z: 0.02 }, () => roundTower(plot, 0.08, 0.3, stone, roof));
  });
  bothSides((hand) => put(180 + hand * 48, 0.62, { turn: radians(hand * 48) }, () => wall(plot, 0.44, 0.16, stone)));
};

const gate: Raise = (plot, _, rock) => {
  const { builder, put } = plot;
  const stone = mix(PALETTE.stone, rock, 0.55);
  paving(plot, 6, 0.62, shade(stone, 0.65));
  behind(plot, 0.6, () => {
    builder.box([0.56, 0.62, 0.18], shade(stone, 0.9), [0, -0.05, 0]);
    for (const x of [-0.14, 0, 0.14]) builder.box([0.08, 0.07, 0.18], shade(stone, 1.2), [x, 0.57, 0]);
    archway(plot, 0.32, 0.46, 0.093);
    for (const x of [-0.1, -0.035, 0.035, 0.1]) opening(plot, x, 0.16, 0.096, [0.014, 0.26], PALETTE.darkStone);
    bothSides((hand) => {
      builder.at({ x: hand * 0.36 }, () => {
        castleKeep(plot, 0.25, 0.76, stone);
        opening(plot, 0, 0.18, 0.128, [0.1, 0.3], RED);
      });
      builder.at({ x: hand * 0.72, z: -0.03 }, () => wall(plot, 0.5, 0.36, stone));
    });
  });
  bothSides((hand) => put(180 + hand * 62, 0.62, {}, () => torch(plot, 0.24)));
};

function hillside(plot: Plot, rock: string, height: number): void {
  plot.put(180, 0.92, {}, () => peak(plot, height, 0.5, rock, shade(rock, 1.3)));
  bothSides((hand) => plot.put(180 + hand * 34, 0.86, {}, () => peak(plot, height * 0.62, 0.36, rock, shade(rock, 1.3))));
}

const cave: Raise = (plot, _, rock) => {
  const { builder, put } = plot;
  trodden(plot);
  hillside(plot, rock, 0.85);
  behind(plot, 0.52, () => {
    builder.at({ z: -0.12, scale: [1, 1, 0.6] }, () =>
      builder.lathe(6, shade(rock, 0.85), [
        [0.42, -0.02],
        [0.36, 0.36],
        [0.2, 0.56, shade(rock, 1.2)],
        [0, 0.6],
      ]),
    );
    archway(plot, 0.36, 0.42, 0.11);
    for (const x of [-0.09, 0, 0.09])
      builder.face(
        [
          [x - 0.03, 0.41, 0.115],
          [x, 0.3, 0.115],
          [x + 0.03, 0.41, 0.115],
        ],
        PALETTE.stone,
      );
    for (const x of [-0.05, 0.05]) opening(plot, x, 0.18, 0.115, [0.03, 0.018], PALETTE.lamplight);
  });
  for (const bearing of [128, 236]) put(bearing, 0.56, { scale: 1.1 }, () => boulder(plot, rock));
};

const mine: Raise = (plot, _, rock) => {
  const { builder, put } = plot;
  trodden(plot);
  hillside(plot, rock, 0.7);
  behind(plot, 0.52, () => {
    builder.box([0.3, 0.34, 0.3], '#17121c', [0, 0, -0.12]);
    for (const x of [-0.17, 0.17]) builder.box([0.055, 0.36, 0.07], PALETTE.rut, [x, 0, 0.04]);
    builder.box([0.48, 0.06, 0.36], PALETTE.rut, [0, 0.34, -0.09]);
    for (const x of [-0.06, 0.06]) builder.box([0.016, 0.05, 0.34], PALETTE.shadow, [x, 0, 0.17]);
  });
  put(122, 0.7, { turn: 0 }, () => {
    bothSides((hand) =>
      builder.at({ x: hand * 0.13, lean: hand * 0.2 }, () => builder.box([0.035, 0.62, 0.035], PALETTE.timber)),
    );
    builder.at({ y: 0.6, turn: Math.PI / 2, lean: Math.PI / 2 }, () =>
      builder.lathe(8, PALETTE.darkStone, [
        [0, -0.02],
        [0.13, -0.02],
        [0.13, 0.02],
      ]),
    );
  });
  put(240, 0.62, { turn: 0.5 }, () => {
    builder.box([0.22, 0.12, 0.14], PALETTE.slate, [0, 0.03, 0]);
    cone(plot, 5, PALETTE.gold, 0.09, 0.14, 0.24);
  });
  put(215, 0.62, { scale: 0.6 }, () => crystals(plot, PALETTE.gold));
};

const graves: Raise = (plot) => {
  const { builder, put, random } = plot;
  const stone = '#a9a6b4';
  paving(plot, 7, 0.74, mix(plot.ground, '#4a4a52', 0.7));
  behind(plot, 0.66, () => {
    builder.box([0.36, 0.36, 0.3], stone);
    builder.at({ turn: Math.PI / 2 }, () => builder.gable([0.36, 0.18, 0.44], PALETTE.shadow, shade(stone, 1.1), 0.36));
    archway(plot, 0.16, 0.28, 0.153, '#7fe0a0');
  });
  for (const bearing of [55, 80, 108, 128, 146, 216, 234, 254, 282, 305]) {
    put(bearing, random.between(0.58, 0.7), { room: 0.04, turn: random.between(-0.3, 0.3) }, () =>
      builder.at({ lean: random.between(-0.2, 0.2) }, () => {
        const cross = bearing % 4 === 0;
        builder.box([cross ? 0.04 : 0.11, cross ? 0.26 : 0.18, 0.035], stone);
        if (cross) builder.box([0.14, 0.04, 0.035], stone, [0, 0.16, 0]);
      }),
    );
  }
  for (const bearing of [142, 222]) put(bearing, 0.9, { scale: 1.5 }, () => deadTree(plot));
};

const bridge: Raise = (plot) => {
  const { builder, put } = plot;
  paving(plot, 8, 0.52, '#c4b397');
  behind(plot, 0.76, () => {
    builder.box([1.5, 0.36, 0.2], PALETTE.stone, [0, -0.06, 0]);
    builder.box([1.5, 0.01, 0.13], PALETTE.rut, [0, 0.3, 0]);
    for (const z of [-0.085, 0.085]) builder.box([1.5, 0.05, 0.03], shade(PALETTE.stone, 1.1), [0, 0.3, z]);
    for (const x of [-0.4, 0, 0.4]) builder.at({ x, y: -0.05 }, () => archway(plot, 0.28, 0.29, 0.103, '#1d3f55'));
    bothSides((hand) => builder.at({ x: hand * 0.76 }, () => roundTower(plot, 0.14, 0.52, PALETTE.stone, PALETTE.tile)));
  });
  bothSides((hand) => put(180 + hand * 62, 0.56, {}, () => torch(plot, 0.22)));
};

const harbour: Raise = (plot) => {
  const { builder, put } = plot;
  paving(plot, 6, 0.56, '#c4b397');
  behind(plot, 0.5, () => builder.box([0.16, 0.08, 0.7], PALETTE.rut, [0, -0.03, -0.3]));
  put(204, 0.92, { turn: 0.5, scale: 1.7 }, () => boat(plot));
  put(160, 1, { turn: -0.4, scale: 1.2 }, () => boat(plot));
  put(122, 0.66, { turn: 0 }, () => {
    builder.lathe(6, PALETTE.snow, [
      [0.15, -0.1],
      [0.13, 0.22, RED],
      [0.11, 0.42],
      [0.09, 0.62, PALETTE.shadow],
      [0.13, 0.64],
      [0.07, 0.65, PALETTE.lamplight],
      [0.07, 0.76, RED],
      [0.11, 0.76, RED],
      [0, 0.9],
    ]);
  });
  for (const bearing of [246, 292, 62])
    put(bearing, 0.7, { room: 0.12, turn: 0.2, scale: 1.1 }, () => house(plot, PALETTE.slate));
  for (const bearing of [208, 220]) put(bearing, 0.46, {}, () => barrel(plot));
};

const grove: Raise = (plot, rank) => {
  const { builder, put, ring } = plot;
  const leaves = rank % 2 ? '#e59ab4' : PALETTE.autumn;
  paving(plot, 9, 0.56, mix(plot.ground, PALETTE.grass, 0.7));
  behind(plot, 0.7, () => {
    builder.lathe(5, PALETTE.bark, [
      [0.17, -0.03],
      [0.08, 0.16],
      [0.07, 0.6],
    ]);
    for (const [x, y, scale] of [
      [0, 0.36, 1.7],
      [-0.27, 0.28, 1.2],
      [0.28, 0.3, 1.25],
    ] as const)
      builder.at({ x, y, scale }, () => broadleaf({ ...plot, fine: true }, leaves));
  });
  bothSides((hand) => put(180 + hand * 58, 0.64, { turn: radians(hand * 40) }, () => dolmen(plot, 0.22)));
  ring(6, (bearing) => put(bearing, 0.62, { room: 0.1, scale: 0.7 }, () => flowers(plot, leaves)));
};

const field: Raise = (plot) => {
  const { builder, put, ring, random } = plot;
  trodden(plot, 0.7);
  bothSides((hand) => {
    const colour = hand > 0 ? BLUE : RED;
    put(180 + hand * 32, 0.76, { turn: hand * 0.3 }, () => {
      builder.lathe(6, PALETTE.plaster, [
        [0.19, 0],
        [0.17, 0.17, colour],
        [0, 0.4],
      ]);
      archway(plot, 0.09, 0.14, 0.165);
    });
    put(180 + hand * 60, 0.66, { turn: hand > 0 ? Math.PI : 0, scale: 1.25 }, () => {
      cone(plot, 3, PALETTE.timber, 0.018, 0, 0.6);
      banner(plot, 0.3, colour);
    });
  });
  for (const x of [-0.14, -0.05, 0.05, 0.14])
    behind(plot, 0.62, () => builder.at({ x, lean: x * -2.5 }, () => cone(plot, 4, PALETTE.rut, 0.03, 0, 0.34)));
  ring(6, (bearing) =>
    put(bearing, 0.66, { room: 0.08 }, () =>
      builder.at({ y: 0.05, lean: random.between(0.3, 0.6) }, () => {
        if (random.happens(0.5)) cone(plot, 6, random.pick([RED, BLUE]), 0.07, 0, 0.03);
        else cone(plot, 3, PALETTE.stone, 0.014, -0.05, 0.3);
      }),
    ),
  );
};

const ring: Raise = (plot, rank) => {
  const { builder, put } = plot;
  const [stone, cloth] = ['#dcc39a', CLOTHS[rank % CLOTHS.length] ?? RED];
  paving(plot, 12, 0.7, '#ecd9a2');
  for (let bearing = 0; bearing < 360; bearing += 30) {
    const tiers = 1 + Math.round(2.2 * backness(bearing) ** 1.5);
    if (tiers < 3 && plot.onRoad(bearing, 0.75)) continue;
    put(bearing, 0.66, { turn: radians(bearing + 180) }, () => {
      for (let tier = 0; tier < tiers; tier++)
        builder.box([0.38 + tier * 0.05, 0.12 + tier * 0.13, 0.09], shade(stone, 1 - tier * 0.1), [0, 0, -tier * 0.09]);
      if (tiers < 3) return;
      opening(plot, 0, 0.26, -0.132, [0.2, 0.1], cloth);
      if (bearing % 60 === 0) builder.at({ z: -0.18, scale: 0.8 }, () => banner(plot, 0.56, cloth));
    });
  }
};

const volcano: Raise = (plot) => {
  const { builder, put, random } = plot;
  const rock = '#4a4046';
  paving(plot, 7, 0.58, '#5f5250');
  behind(plot, 1, () => {
    builder.lathe(8, rock, [
      [0.7, -0.1],
      [0.42, 0.42, shade(rock, 1.3)],
      [0.22, 0.92, LAVA],
      [0.16, 0.86, '#ffd24a'],
    ]);
    for (const turn of [-0.785, 0, 0.785]) {
      const reach = turn ? 0.5 : 0;
      builder.at({ turn }, () => {
        builder.face(
          [
            [-0.05, 0.925, 0.21],
            [-0.01, 0.42, 0.4],
            [0.05, 0.42, 0.4],
            [0.05, 0.925, 0.21],
          ],
          LAVA,
        );
        builder.face(
          [
            [-0.01, 0.425, 0.4],
            [-0.04, reach * 0.3, 0.61 - reach * 0.15],
            [0.05, 0.425, 0.4],
          ],
          shade(LAVA, 0.8),
        );
      });
    }
    for (const puff of [0, 1, 2]) {
      builder.at({ x: puff * 0.1, y: 1 + puff * 0.17, scale: 0.7 + puff * 0.3 }, () =>
        builder.lathe(
          5,
          shade('#8a8288', 1 + puff * 0.3),
          [
            [0, 0],
            [0.11, 0.05],
            [0.09, 0.13],
            [0, 0.16],
          ],
          { by: 0.2, random },
        ),
      );
    }
  });
  for (const bearing of [112, 250]) put(bearing, 0.66, { room: 0.05, scale: 0.7 }, () => crystals(plot, LAVA));
};

export const LANDMARK_OF: Record<Place, Raise> = {
  ...{ crossroads, camp, inn, tower, gate, cave, mine, graves, bridge, harbour, grove, field, ring, volcano },
  village: SITES.town,
  town: SITES.city,
  castle: SITES.stronghold,
  shrine: SITES.shrine,
  ruin: LANDMARKS.ruins,
};

/** In the place of any of them, on a map that has too many. */
export const waymark: Raise = (plot, rank) => {
  plot.put(0, 0, { turn: 0 }, () => plot.builder.lathe(6, PALETTE.road, [[0.56, 0.036]]));
  behind(plot, 0.6, () => roundTower(plot, 0.17, 0.38, PALETTE.stone, rank % 2 ? PALETTE.tile : PALETTE.slate));
};

/** In the place of one that has been burnt. */
export const ashes: Raise = (plot) => {
  const { builder, put, random } = plot;
  paving(plot, 9, 0.8, '#8a817b');
  for (const bearing of [75, 115, 155, 205, 245, 285]) {
    put(bearing, 0.62, { turn: radians(bearing) }, () => {
      builder.box([0.3, random.between(0.12, 0.34), 0.07], '#b3a99f');
      builder.at({ x: 0.1, lean: random.between(-0.5, 0.5) }, () => builder.box([0.05, 0.55, 0.05], '#332a27'));
    });
  }
  behind(plot, 0.66, () => builder.box([0.16, 0.85, 0.16], '#9a8d84'));
  for (const bearing of [130, 230]) put(bearing, 0.45, {}, () => flame(plot, 0.04, 0.22));
};
