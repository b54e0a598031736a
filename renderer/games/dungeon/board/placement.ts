import { Vector3 } from 'three';
import { extentOf, fittedScale, type Room } from '#renderer/table/figures/extent.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import type { Figure } from '#shared/figure.ts';
import { formsOf } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { libraryOf, useDungeon, useView } from '../state.ts';
import { animationOf, foeKey, heroKey } from './animations.ts';
import { foePoint, isLarge, squarePoint } from './places.ts';

/** Anything that stands on a square. One with no figure is an object. */
export interface Piece {
  key: string;
  card: CardId;
  figure?: Figure;
  square: Square;
  at: Vector3;
  height: number;
  seat?: number;
  lying?: boolean;
  scale: number;
}

/** A hero leaves some of its square free, so that a brute who fills one is seen to be larger. */
const SCALE = 0.8;
const ROOMS = {
  square: { radius: 0.495, height: 1.7 },
  large: { radius: 0.99, height: 2.8 },
  carried: { radius: 0.24, height: 0.7 },
};
const AT_HEEL = new Vector3(0.255, 0, 0.255);
const OBJECT_HEIGHT = 1.35;

/** The scale and the height of a piece in its room. */
function fitted({ figure, at, lying }: Pick<Piece, 'figure' | 'at' | 'lying'>, room: Room): Pick<Piece, 'scale' | 'height'> {
  const scale = figure ? fittedScale(figure, SCALE, room, lying) : Math.min(1, room.height / OBJECT_HEIGHT);
  return { scale, height: figure ? extentOf({ figure, at, heading: 0, scale, lying }).height : OBJECT_HEIGHT * scale };
}

export function placePieces(
  content: DungeonContent,
  { tiles, heroes, foes, burdens, furnishings }: DungeonView,
  slain?: string,
): Piece[] {
  const library = libraryOf(content);
  const piece = (
    key: string,
    card: CardId,
    square: Square,
    { look = card, lying = key === slain, carried = false } = {},
  ): Piece => {
    const { type } = library.card(card);
    const figure =
      type === 'fixture' || type === 'burden' || type === 'furnishing'
        ? content.figures[look]
        : figureOrStandIn(content.figures[look]);
    const at = carried ? squarePoint(tiles, square).add(AT_HEEL) : foePoint(library, tiles, { card, square });
    const room = carried ? ROOMS.carried : isLarge(library, card) ? ROOMS.large : ROOMS.square;
    return { key, card, figure, square, at, lying, ...fitted({ figure, at, lying }, room) };
  };
  return [
    ...heroes.flatMap(({ seat, id, square, hp }) =>
      square === null ? [] : { ...piece(heroKey(seat), id, square, { lying: hp === 0 }), seat },
    ),
    ...heroes.flatMap(({ seat, id, square }) => {
      const hero = library.card(id);
      if (square === null || hero.type !== 'hero' || !hero.pet) return [];
      // It keeps to the side that a burden leaves free.
      const pet = piece(`pet ${seat}`, id, square, { look: hero.pet, lying: false, carried: true });
      return { ...pet, seat, at: pet.at.clone().setX(pet.at.x - 2 * AT_HEEL.x) };
    }),
    ...foes.map(({ id, card, square, phase }) =>
      piece(foeKey(id), card, square, { look: formsOf(library.card(card))[phase]?.figure }),
    ),
    // One that has been used is gone, and one that is stood on makes room.
    ...furnishings.flatMap(({ card, square, used }, index) =>
      used
        ? []
        : piece(`${card} ${index}`, card, square, {
            lying: false,
            carried: [...heroes, ...foes].some((each) => each.square === square),
          }),
    ),
    ...burdens.flatMap(({ card, square, bearer }) => {
      if (square !== null) return piece(card, card, square, { lying: false });
      const held = bearer === null ? null : (heroes[bearer]?.square ?? null);
      return held === null ? [] : piece(card, card, held, { lying: false, carried: true });
    }),
  ];
}

/** The pieces as the event being shown leaves them. One that it removes stays for now: the slain to fall, and the escaping to cheer. */
export function usePieces(): Piece[] {
  const content = useDungeon((shown) => shown.content);
  const before = useDungeon((shown) => shown.view);
  const acting = useDungeon(({ playing }) => playing && animationOf(playing.event)?.of);
  const pieces = placePieces(content, useView());
  const leaving =
    acting && !pieces.some(({ key }) => key === acting) && placePieces(content, before, acting).find(({ key }) => key === acting);
  return leaving ? [...pieces, leaving] : pieces;
}
