import { seatColour } from '#renderer/table/seats.ts';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { PALETTE, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import type { Seat } from '#shared/game.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { BattleView } from '#shared/games/battle/view.ts';
import type { Ground } from './ground.ts';

/** What stands on the field besides units, and may change. */
export interface FieldObjects {
  banners: { hex: Hex; own: boolean; holder: Seat | null }[];
  graveyards: Hex[];
  cards: { hex: Hex; seat: Seat }[];
}

export function objectsOf({ banners, graveyards, units, sides, own }: BattleView, viewer: Seat): FieldObjects {
  const holderOf = (hex: Hex, owner: Seat | null) =>
    units.find((unit) => unit.hex === hex && unit.seat === (owner ?? unit.seat))?.seat;
  // A player sees its own units, so only its decoys lie face down.
  const faceUp = (seat: Seat, hex: Hex) => seat === viewer && own?.laid.some((card) => card.hex === hex);
  return {
    banners: banners.map(({ hex, owner }) => ({ hex, own: owner !== null, holder: holderOf(hex, owner) ?? null })),
    graveyards: graveyards.map(({ hex }) => hex),
    cards: sides.flatMap(({ deployed, deployment }, seat) =>
      deployed ? deployment.filter((hex) => !faceUp(seat, hex)).map((hex) => ({ hex, seat })) : [],
    ),
  };
}

const FOLDS = 4;

/** A common banner is a swallow-tailed flag, and a faction's a pennant under a skull. */
function banner(builder: Builder, own: boolean, cloth: Paint): void {
  const height = own ? 1.75 : 2.05;
  const [length, drop] = own ? [-0.95, 0.6] : [1.1, 0.75];
  builder.lathe(6, PALETTE.darkStone, [
    [0.17, -0.1],
    [0.09, 0.12],
  ]);
  builder.lathe(5, PALETTE.timber, [
    [0.035, 0],
    [0.03, height, own ? PALETTE.plaster : PALETTE.gold],
    [0.1, height + 0.08, own ? PALETTE.plaster : PALETTE.gold],
    [0, height + (own ? 0.2 : 0.3)],
  ]);
  const edge = (fold: number, share: number) => {
    const along = fold / FOLDS;
    const taper = own ? along * (0.5 - share) : 0;
    const notch = !own && fold === FOLDS && share === 0.5 ? 0.2 : 0;
    return [
      along * length - notch,
      height - 0.04 - drop * (share + taper) - 0.08 * along ** 2,
      0.07 * Math.sin(fold * 2.1),
    ] as const;
  };
  for (let fold = 0; fold < FOLDS; fold++)
    for (const share of [0, 0.5])
      builder.sheet(
        [edge(fold, share), edge(fold, share + 0.5), edge(fold + 1, share + 0.5), edge(fold + 1, share)],
        fold === 0 ? PALETTE.gold : shade(cloth, fold % 2 ? 1.9 : 1.45),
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

function card(builder: Builder, colour: Paint): void {
  builder.box([0.78, 0.03, 1.08], PALETTE.plaster);
  builder.box([0.68, 0.04, 0.98], shade(colour, 0.4));
  builder.at({ turn: Math.PI / 4 }, () => {
    builder.box([0.34, 0.05, 0.34], PALETTE.gold);
    builder.box([0.22, 0.06, 0.22], colour);
  });
}

/** East and south of the middle of its hex. */
const POLE = { common: [0.05, -0.2], own: [-0.12, -0.1] } as const;

export function buildObjects(builder: Builder, ground: Ground, { banners, graveyards, cards }: FieldObjects): void {
  for (const { hex, own, holder } of banners) {
    const cloth = holder === null ? (own ? '#a67ad8' : '#fffbe8') : seatColour(holder);
    builder.at(ground.point(hex, ...POLE[own ? 'own' : 'common']), () => banner(builder, own, cloth));
  }
  for (const hex of graveyards) builder.at(ground.point(hex), () => graveyard(builder));
  for (const { hex, seat } of cards)
    builder.at({ ...ground.point(hex), turn: (noise(hex, seat) - 0.5) * 0.3 }, () => card(builder, seatColour(seat)));
}
