import { seatColour, seatShape } from '#renderer/table/seats.ts';
import type { Builder, Point } from '#renderer/table/terrain/builder.ts';
import type { Spot } from '#renderer/table/terrain/field.ts';
import { PALETTE, shade } from '#renderer/table/terrain/palette.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import type { Seat } from '#shared/game.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { BattleView } from '#shared/games/battle/view.ts';
import type { Ground } from './ground.ts';

/** What stands on the field besides units, and may change. */
export interface FieldObjects {
  banners: { hex: Hex; own: boolean; holder: Seat | null; spot: Spot }[];
  graveyards: Hex[];
  cards: { hex: Hex; seat: Seat }[];
}

/** East and south of the middle of its hex. Beside a unit, a banner rises between its figures and those of the hexes behind. */
export const POLES = { alone: [0, 0], beside: [0.76, 0.02] } as const;

export function objectsOf({ banners, graveyards, units, sides, own }: BattleView, viewer: Seat): FieldObjects {
  const spotOn = (hex: Hex) => (units.some((unit) => unit.hex === hex) ? POLES.beside : POLES.alone);
  const holderOf = (hex: Hex, owner: Seat | null) =>
    units.find((unit) => unit.hex === hex && unit.seat === (owner ?? unit.seat))?.seat;
  // A player sees its own units, so only its decoys lie face down.
  const faceUp = (seat: Seat, hex: Hex) => seat === viewer && own?.laid.some((card) => card.hex === hex);
  return {
    banners: banners.map(({ hex, owner }) => ({
      hex,
      own: owner !== null,
      holder: holderOf(hex, owner) ?? null,
      spot: spotOn(hex),
    })),
    graveyards: graveyards.map(({ hex }) => hex),
    cards: sides.flatMap(({ deployed, deployment }, seat) =>
      deployed ? deployment.filter((hex) => !faceUp(seat, hex)).map((hex) => ({ hex, seat })) : [],
    ),
  };
}

const POLE_HEIGHT = 1.3;
const CLOTH = { top: 1.22, bottom: 0.55, half: 0.24 };
const PALE = '#fffbe8';

/** A common banner ends in a swallow's tail, and a faction's in a point. It bears the shape of the side that holds it. */
function banner(builder: Builder, own: boolean, holder: Seat | null): void {
  const cloth = holder === null ? (own ? '#a67ad8' : PALE) : seatColour(holder);
  const finial = own ? PALETTE.plaster : PALETTE.gold;
  builder.lathe(6, PALETTE.darkStone, [
    [0.14, -0.1],
    [0.07, 0.1],
  ]);
  builder.lathe(5, PALETTE.timber, [
    [0.03, 0],
    [0.028, POLE_HEIGHT, finial],
    [0.08, POLE_HEIGHT + 0.07, finial],
    [0, POLE_HEIGHT + 0.2],
  ]);
  const { top, bottom, half } = CLOTH;
  // Its hem blows forward, which turns the cloth toward the player.
  const on = (x: number, y: number, lift = 0): Point => [x, y, 0.05 + (top - y) * 0.25 + lift];
  const [middle, side] = own ? [bottom - 0.08, bottom + 0.16] : [bottom + 0.16, bottom - 0.08];
  builder.box([half * 2.3, 0.06, 0.06], PALETTE.gold, [0, top, 0.04]);
  for (const x of [-half, half])
    builder.sheet([on(0, top), on(x, top), on(x, side), on(0, middle)], shade(cloth, x < 0 ? 1.5 : 1.25));
  if (holder === null) return;
  builder.sheet(
    seatShape(holder).map(([x, y]) => on(x * 0.18, top - 0.27 - y * 0.21, 0.015)),
    shade(PALE, 1.4),
  );
}

function graveyard(builder: Builder): void {
  builder.lathe(9, '#5c5560', [
    [0.8, -0.02],
    [0.72, 0.025],
  ]);
  for (const [x, z] of [
    [-0.5, -0.3],
    [0, -0.55],
    [0.5, -0.3],
    [-0.25, 0.15],
    [0.3, 0.2],
  ] as const)
    builder.at({ x, z, turn: noise(x, z) - 0.5, lean: (noise(z, x) - 0.5) * 0.4 }, () => {
      builder.box([0.2, 0.06, 0.32], '#3f3740', [0, 0, 0.2]);
      builder.box([x ? 0.22 : 0.08, x ? 0.28 : 0.55, 0.07], PALETTE.stone);
      builder.box([x ? 0.14 : 0.3, 0.07, 0.075], PALETTE.stone, [0, x ? 0.28 : 0.33, 0]);
    });
}

function card(builder: Builder, seat: Seat): void {
  builder.box([0.78, 0.03, 1.08], PALETTE.plaster);
  builder.box([0.68, 0.04, 0.98], shade(seatColour(seat), 0.4));
  builder.face(
    seatShape(seat).map(([x, z]): Point => [x * 0.3, 0.05, z * 0.3]),
    PALETTE.gold,
  );
}

export function buildObjects(builder: Builder, ground: Ground, { banners, graveyards, cards }: FieldObjects): void {
  for (const { hex, own, holder, spot } of banners) builder.at(ground.point(hex, ...spot), () => banner(builder, own, holder));
  for (const hex of graveyards) builder.at(ground.point(hex), () => graveyard(builder));
  for (const { hex, seat } of cards)
    builder.at({ ...ground.point(hex), turn: (noise(hex, seat) - 0.5) * 0.3 }, () => card(builder, seat));
}
