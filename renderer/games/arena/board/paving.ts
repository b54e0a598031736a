import { seatColour, seatShape } from '#renderer/table/seats.ts';
import { type Builder, loop, type Point } from '#renderer/table/terrain/builder.ts';
import { between, cornersOf, type Spot, toward } from '#renderer/table/terrain/field.ts';
import { mix, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import { type Random, seededRandom } from '#renderer/table/terrain/random.ts';
import { BED } from '#renderer/table/terrain/tiles.ts';
import type { Seat } from '#shared/game.ts';
import { BLOCKED, coordinatesOf, type Hex, LETHAL, NOBODY, START } from '#shared/games/arena/field.ts';
import { centre } from '#shared/hex.ts';
import { FLOOR, type Floor } from './floor.ts';
import { brokenPillar, ivy, MOONSTONE, NIGHT, rubble, statue } from './ruins.ts';

const [FLAGSTONE, MOONLIGHT, MOSS] = ['#56658a', '#a6bde6', '#3d6660'];
const [COALS, EMBER, BLAZE] = ['#2a1418', '#e8481c', '#ffc04a'];
const MIDDLE: Spot = [0, 0];

const lifted = ([x, z]: Spot, y: number): Point => [x, y, z];

/** One bevelled stone, a little short of its outline so that the joints show. */
function stone(builder: Builder, outline: Spot[], top: number, paint: Paint, joint: number): void {
  const heart = outline.reduce<Spot>(([x, z], [px, pz]) => [x + px / outline.length, z + pz / outline.length], MIDDLE);
  const face = outline.map((spot) => between(spot, heart, joint));
  builder.face(
    face.map((spot) => lifted(spot, top)),
    paint,
  );
  const feet = loop(outline);
  for (const [side, [a, b]] of loop(face).entries()) {
    const [c = a, d = b] = feet[side] ?? [];
    builder.face([lifted(a, top), lifted(c, top - 0.07), lifted(d, top - 0.07), lifted(b, top)], shade(paint, 0.55));
  }
}

/** A hex is one slab, or has cracked into two or three. */
function slabs(builder: Builder, random: Random, paint: Paint, whole: boolean): void {
  const corners = cornersOf(MIDDLE, 0.955);
  const turn = Math.floor(random.between(0, 6));
  const corner = (index: number) => corners[(index + turn) % 6] ?? MIDDLE;
  const [a, b] = [
    between(corner(0), corner(1), random.between(0.2, 0.8)),
    between(corner(2), corner(3), random.between(0.2, 0.9)),
  ];
  const pieces =
    whole || random.happens(0.45)
      ? [corners]
      : [
          [a, corner(1), corner(2), b],
          [b, corner(3), corner(4), corner(5), corner(0), a],
        ];
  for (const piece of pieces) stone(builder, piece, FLOOR, shade(paint, random.between(0.92, 1.08)), 0.035);
}

function ring(builder: Builder, sides: number, [inner, outer]: [number, number], y: number, paint: Paint): void {
  builder.lathe(sides, paint, [
    [outer, y],
    [inner, y + 0.001, NIGHT],
  ]);
}

/** Its owner's shape, let into the floor, where a fighter may begin. */
function sigil(builder: Builder, owner: Seat): void {
  const paint = mix(seatColour(owner), MOONLIGHT, 0.25);
  const at = ([x, z]: Spot, reach: number) => lifted([x * reach, z * reach], FLOOR + 0.012);
  for (const [a, b] of loop(seatShape(owner))) builder.face([at(a, 0.25), at(a, 0.36), at(b, 0.36), at(b, 0.25)], paint);
}

function flame(builder: Builder, [x, z]: Spot, height: number): void {
  builder.at({ x, y: FLOOR, z }, () =>
    builder.lathe(4, '#ff7a1c', [
      [0.09, 0],
      [0.13, height * 0.3, '#ffe27a'],
      [0, height],
    ]),
  );
}

/** Decoration for a plain hex: a worn mosaic or a fallen blade. Nothing that could be taken for an obstacle. */
function relic(builder: Builder, random: Random, paint: Paint): void {
  const y = FLOOR + 0.012;
  if (random.happens(0.75)) {
    for (const [a, b] of loop(cornersOf(MIDDLE, 0.72)).filter(() => random.happens(0.75))) {
      const [c, d] = [between(a, b, 0.1), between(a, b, 0.9)];
      const band = [between(MIDDLE, c, 0.8), c, d, between(MIDDLE, d, 0.8)];
      builder.face(
        band.map((spot) => lifted(spot, y)),
        mix(paint, MOONSTONE, 0.3),
      );
    }
    return;
  }
  builder.at({ x: random.between(-0.25, 0.25), z: random.between(-0.25, 0.25), turn: random.between(0, 6) }, () => {
    builder.box([0.09, 0.03, 0.7], MOONSTONE, [0, y, 0]);
    builder.box([0.3, 0.05, 0.06], '#8a7440', [0, y, 0.2]);
  });
}

/** A lethal hex: fire under a broken crust, ringed with spikes. */
export function firePit(builder: Builder, random: Random): void {
  const y = FLOOR + 0.02;
  const rim = cornersOf(MIDDLE, 0.88);
  for (const [a, b] of loop(rim)) {
    builder.face([lifted(MIDDLE, y), lifted(a, y), lifted(b, y)], [BLAZE, EMBER, EMBER]);
    const [from, to] = [random.between(0.03, 0.12), random.between(0.88, 0.97)];
    const depth = random.between(0.42, 0.72);
    const inner = (share: number) => between(MIDDLE, between(a, b, share), depth * random.between(0.85, 1.15));
    stone(builder, [inner(from + 0.1), between(a, b, from), between(a, b, to), inner(to - 0.1)], y + 0.07, COALS, 0.1);
    if (random.happens(0.5)) flame(builder, between(MIDDLE, b, random.between(0.3, 0.5)), random.between(0.25, 0.5));
    const [x, z] = between(MIDDLE, a, 0.88);
    builder.at({ x, y, z, turn: Math.atan2(x, z) + Math.PI / 2, lean: random.between(0, 0.35) }, () =>
      builder.lathe(4, '#57404a', [
        [0.09, 0],
        [0, random.between(0.25, 0.45)],
      ]),
    );
  }
}

/** An objective token: a round altar stone, with crystals that keep clear of a figure's base. */
export function altar(builder: Builder, random: Random, lit: boolean): void {
  const glow = lit ? '#6ff5ea' : '#8c93a8';
  ring(builder, 12, [0.6, 0.72], FLOOR + 0.015, glow);
  builder.lathe(6, lit ? '#2aa9b4' : '#565c70', [[0.46, FLOOR + 0.025]]);
  builder.lathe(3, lit ? '#c8fff8' : '#8c93a8', [[0.34, FLOOR + 0.035]]);
  for (const bearing of lit ? [1.6, 2.3, 3.9, 4.7] : []) {
    const [x, z] = toward(MIDDLE, bearing, 0.74);
    builder.at({ x, y: FLOOR, z, turn: bearing + Math.PI / 2, lean: 0.25, scale: random.between(0.8, 1.3) }, () =>
      builder.lathe(4, '#59e2e8', [
        [0.05, 0],
        [0.1, 0.24, '#c8fff8'],
        [0, 0.44],
      ]),
    );
  }
}

export function onHex(builder: Builder, hex: Hex, draw: (random: Random) => void): void {
  const [x, z] = centre(coordinatesOf(hex));
  builder.at({ x, z }, () => draw(seededRandom(hex / 7)));
}

/** Moonlight falls through the broken roof in slanting bands. */
function moonlight(hex: Hex): number {
  const [x, z] = centre(coordinatesOf(hex));
  return 0.5 + 0.5 * Math.sin(0.5 * x - 0.42 * z + 0.8);
}

export function pave(builder: Builder, { field }: Floor, fine: boolean): void {
  for (const hex of field.hexes) {
    const [ground, owner = NOBODY] = [field.ground[hex], field.territory[hex]];
    onHex(builder, hex, (random) => {
      const lit = mix(FLAGSTONE, MOONLIGHT, 0.04 + 0.34 * moonlight(hex) ** 2);
      const paint = owner === NOBODY ? mix(lit, MOONSTONE, 0.55) : mix(lit, seatColour(owner), 0.085);
      builder.at({ turn: Math.PI / 6 }, () =>
        builder.lathe(6, NIGHT, [
          [1, BED, shade(FLAGSTONE, 0.45)],
          [1, FLOOR - 0.07],
        ]),
      );
      slabs(builder, random, random.happens(0.14) ? mix(paint, MOSS, 0.35) : paint, ground === START || owner === NOBODY);
      if (ground === START) sigil(builder, owner);
      else if (ground === LETHAL) firePit(builder, random);
      else if (ground === BLOCKED) builder.at({ y: FLOOR }, () => (random.happens(0.5) ? brokenPillar : statue)(builder, random));
      else if (owner === NOBODY) builder.lathe(4, shade(paint, 0.7), [[0.2, FLOOR + 0.012]]);
      else if (random.happens(0.42)) relic(builder, random, paint);
      if (ground === LETHAL) return;
      const [x, z] = toward(MIDDLE, (Math.floor(random.between(0, 6)) * Math.PI) / 3, 0.88);
      builder.at({ x, y: FLOOR - 0.02, z, scale: 0.5 }, () => {
        if (random.happens(fine ? 0.4 : 0.22)) ivy(builder, random);
        else if (random.happens(fine ? 0.35 : 0.15)) rubble(builder, random);
      });
    });
  }
}
