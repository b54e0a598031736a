import { Vector3 } from 'three';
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
  scale?: number;
}

const AT_HEEL = new Vector3(0.38, 0, 0.34);
/** Figures one behind another stand to either side of their squares, or the nearer would hide the farther. */
const STAGGER = 0.22;

export function placePieces(content: DungeonContent, { tiles, heroes, foes, burdens }: DungeonView): Piece[] {
  const library = libraryOf(content);
  const piece = (key: string, card: CardId, square: Square, look = card): Piece => {
    const { type } = library.card(card);
    const figure = type === 'fixture' || type === 'burden' ? content.figures[look] : figureOrStandIn(content.figures[look]);
    const height = isLarge(library, card) ? 3 : 1.35 * (figure?.size ?? 1);
    return { key, card, figure, square, height, at: foePoint(library, tiles, { card, square }) };
  };
  const standing: Piece[] = [
    ...heroes.flatMap(({ seat, id, square, hp }) =>
      square === null ? [] : { ...piece(heroKey(seat), id, square), seat, lying: hp === 0 },
    ),
    ...foes.map(({ id, card, square, phase }) => {
      return piece(foeKey(id), card, square, formsOf(library.card(card))[phase]?.figure ?? card);
    }),
  ];
  const small = standing.filter(({ card }) => !isLarge(library, card));
  const inFile = small.filter(({ at }) => small.some((other) => other.at.x === at.x && Math.abs(other.at.z - at.z) === 1));
  for (const { at } of inFile) at.x += Math.floor(at.z) % 2 ? STAGGER : -STAGGER;
  return [
    ...standing,
    ...burdens.flatMap(({ card, square, bearer }) => {
      if (square !== null) return piece(card, card, square);
      const held = bearer === null ? null : (heroes[bearer]?.square ?? null);
      return held === null ? [] : { ...piece(card, card, held), at: squarePoint(tiles, held).add(AT_HEEL), scale: 0.65 };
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
    acting && !pieces.some(({ key }) => key === acting) && placePieces(content, before).find(({ key }) => key === acting);
  return leaving ? [...pieces, { ...leaving, lying: leaving.seat === undefined }] : pieces;
}

/** Whether the first piece stands in the way of the second, as the table is first seen. */
export const hides = ({ at, height }: Pick<Piece, 'at' | 'height'>, { at: { x, z } }: Pick<Piece, 'at'>): boolean =>
  Math.abs(x - at.x) < height * 0.55 && z < at.z && at.z - z < height;
