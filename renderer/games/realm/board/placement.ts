import { berthOf } from '#renderer/table/figures/crowd.ts';
import { fittedScale, type Standing } from '#renderer/table/figures/extent.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import type { FightView, RealmView } from '#shared/games/realm/view.ts';
import { standingPoint } from './ground.ts';

/** A hero, the villain, the enemy in a fight, or a marker. */
export interface Occupant {
  card: CardId;
  /** Its id, if it is a marker. */
  marker?: number;
  seat: Seat;
  hex: Hex;
  lying: boolean;
}

export interface Piece extends Occupant, Omit<Standing, 'lying'> {}

const SCALE = 1.15;
/** A taller figure would hide the hexes behind it. */
const HEIGHT = 2.2;
/** How wide a share of a hex each takes, where a hero takes 1. A marker is that much smaller even when it is alone. */
const WEIGHTS = { villain: 1.6, marker: 0.75 };
/** Foes turn toward each other, but not so far that their faces are lost. */
const SQUARED_UP = 1.05;

/** `fight` is given apart from the view, so that its loser can be seen to fall after it has ended. */
export function fightersOf({ heroes, villain }: RealmView, fight: FightView | null, slain?: CardId): Occupant[] {
  const foe = (card: CardId, hex: Hex) => ({ card, seat: HOUSE, hex, lying: slain === card });
  const standing: Occupant[] = [
    ...heroes.flatMap(({ id, hex, delayed, defeated }, seat) =>
      hex === null ? [] : { card: id, seat, hex, lying: delayed || defeated },
    ),
    ...(villain.hex === null ? [] : [foe(villain.card, villain.hex)]),
  ];
  if (!fight || standing.some(({ card }) => card === fight.sides[1].card)) return standing;
  return [...standing, foe(fight.sides[1].card, fight.hex)];
}

/** Where each figure stands. Those on one hex share it: the two sides of a fight in front, and the villain behind any others. */
export function placePieces(
  board: Board,
  figures: RealmContent['figures'],
  occupants: Occupant[],
  villain: CardId,
  fight: FightView | null,
): Piece[] {
  const sideOf = ({ card, marker }: Occupant) =>
    marker === undefined ? (fight?.sides.findIndex((side) => side.card === card) ?? -1) : -1;
  const weightOf = ({ card, marker }: Occupant) =>
    marker !== undefined ? WEIGHTS.marker : card === villain ? WEIGHTS.villain : 1;
  const lineUp = (hex: Hex) => {
    const here = occupants.filter((occupant) => occupant.hex === hex);
    const onSide = (side: number) => here.filter((occupant) => sideOf(occupant) === side);
    const onlookers = onSide(-1).filter(({ card }) => card !== villain);
    const looming = onSide(-1).filter(({ card }) => card === villain);
    return [...onSide(0), ...onlookers.toSpliced(Math.ceil(onlookers.length / 2), 0, ...looming), ...onSide(1)];
  };
  return occupants.map((occupant) => {
    const crowd = lineUp(occupant.hex);
    const weights = crowd.map(weightOf);
    const { spot, radius } = berthOf(crowd.indexOf(occupant), weights);
    const figure = figureOrStandIn(figures[occupant.card]);
    return {
      ...occupant,
      figure,
      at: standingPoint(board, occupant.hex, ...spot),
      heading: [SQUARED_UP, -SQUARED_UP][sideOf(occupant)] ?? (occupant.seat === HOUSE ? 0.3 : 0),
      scale: fittedScale(figure, SCALE * Math.min(1, weightOf(occupant)), { radius, height: HEIGHT }, occupant.lying),
    };
  });
}
