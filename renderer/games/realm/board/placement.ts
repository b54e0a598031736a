import type { Vector3 } from 'three';
import type { Seat } from '#shared/game.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import type { FightView, RealmView } from '#shared/games/realm/view.ts';
import { standingPoint } from './ground.ts';

/** A hero, the villain, or the enemy in a fight. */
export interface Piece {
  card: CardId;
  seat?: Seat;
  at: Vector3;
  heading: number;
  scale: number;
  lying: boolean;
}

/** Larger than life, so that each is known when the whole map is in view. */
const SCALE = 1.5;
const VILLAIN_SCALE = 1.3;
/** Foes turn toward each other, but not so far that their faces are lost. */
const SQUARED_UP = 1.05;

type Spot = [east: number, south: number];
/** Where one to four heroes stand in a hex. */
// biome-ignore format: a crowd to a line
const CROWDS: Spot[][] = [
  [[0, 0]],
  [[-0.5, 0], [0.5, 0]],
  [[-0.58, 0.25], [0.58, 0.25], [0, -0.55]],
  [[-0.62, 0.35], [0.32, 0.5], [-0.32, -0.5], [0.62, -0.35]],
];

/** Where each figure stands. `fight` is given apart from the view, so that its loser can be seen to fall after it has ended. */
export function placePieces(board: Board, view: RealmView, fight: FightView | null, slain?: CardId): Piece[] {
  const { villain } = view;
  const spot = (hex: Hex, [east, south]: Spot) => standingPoint(board, hex, east, south);
  const sideOf = (card: CardId) => fight?.sides.findIndex((side) => side.card === card) ?? -1;
  const fighter = (hex: Hex, side: number) => ({
    at: spot(hex, [side ? 0.68 : -0.68, hex === villain.hex ? 0.75 : 0.2]),
    heading: side ? -SQUARED_UP : SQUARED_UP,
    scale: SCALE * 0.9,
  });

  const pieces = view.heroes.flatMap(({ id: card, hex, delayed, defeated }, seat): Piece[] => {
    if (hex === null) return [];
    const hero = { card, seat, lying: delayed || defeated };
    if (fight && sideOf(card) >= 0) return [{ ...hero, ...fighter(fight.hex, sideOf(card)) }];
    const crowd = view.heroes.filter((other) => other.hex === hex && sideOf(other.id) < 0);
    const place = crowd.findIndex(({ id }) => id === card);
    // The villain and a fight take the middle of a hex, and the others make a row before or behind them.
    const along = (place - (crowd.length - 1) / 2) * 0.82;
    const row: Spot | undefined =
      hex === villain.hex ? [along + (hex === fight?.hex ? 1.05 : 0), 0.95] : hex === fight?.hex ? [along, -0.72] : undefined;
    const scale = SCALE * (row ? 0.72 : crowd.length > 1 ? 0.9 - crowd.length * 0.03 : hero.lying ? 0.9 : 1.14);
    return [{ ...hero, at: spot(hex, row ?? CROWDS[crowd.length - 1]?.[place] ?? [0, 0]), heading: 0, scale }];
  });

  if (villain.hex !== null) {
    const crowded = view.heroes.some(({ hex }) => hex === villain.hex);
    pieces.push({
      card: villain.card,
      at: spot(villain.hex, crowded ? [0.1, -0.42] : [0, 0]),
      heading: sideOf(villain.card) < 0 ? 0.12 : -1.2,
      scale: VILLAIN_SCALE,
      lying: slain === villain.card,
    });
  }
  const foe = fight?.sides[1].card;
  if (fight && foe && !pieces.some(({ card }) => card === foe)) {
    pieces.push({ card: foe, ...fighter(fight.hex, 1), lying: slain === foe });
  }
  return pieces;
}

/** A marker gives up the middle of its hex to any other figure, or to a gem, and stands before a crowd. */
export function markerStance(board: Board, view: RealmView, hex: Hex): Pick<Piece, 'at' | 'heading' | 'scale'> {
  const aside = (spot: Spot) => ({ at: standingPoint(board, hex, ...spot), heading: 0.9, scale: SCALE * 0.78 });
  const heroes = view.heroes.filter((hero) => hero.hex === hex).length;
  if (view.villain.hex === hex) return aside([-1.15, 0.6]);
  if (heroes > 1 || view.fight?.hex === hex) return aside([0, 0.95]);
  if (heroes > 0 || board.cell(hex).gem) return aside([-0.75, 0.45]);
  return { at: standingPoint(board, hex), heading: 0.5, scale: SCALE * 0.92 };
}
