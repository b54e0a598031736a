import type { Vector3 } from 'three';
import { spotOf } from '#renderer/play/board/grid.ts';
import { band, type Mark, type Marks, POINTED, type Style } from '#renderer/play/board/marks.ts';
import type { Spot } from '#renderer/table/terrain/field.ts';
import type { Threat } from '#shared/games/dungeon/advice.ts';
import { eastward, type Laid, type Side, type Square, southward, tileOf } from '#shared/games/dungeon/squares.ts';
import type { DungeonView, FoeView } from '#shared/games/dungeon/view.ts';
import type { Library } from '../state.ts';
import { pointBeyond } from './beyond.ts';
import type { Choice } from './choices.ts';
import { edgePoint, foePoint, isLarge, squarePoint, tilePoint } from './places.ts';

const [WALK, EXPLORE, STRIKE, PATH, EXIT] = ['#a8ecff', '#ffd36b', '#ff5a44', '#fffbe8', '#93e07c'];
const [WALK_WASH, DARK] = ['#4fb6e0', '#10161f'];

/** A tinted square with a border. */
const frame = (size: number, paint: string, fill: number, width = 0.05): Style => [
  ...band(0, size, paint, fill),
  ...band(size - width, size + width, paint, 0.8),
];

/** A dark rim keeps it in sight on lit stone. */
const diamond = (size: number, paint: string): Style =>
  [...band(0, size + 0.112, DARK, 0.7), ...band(0, size, paint)].map((each) => ({ ...each, outline: 'diamond' }));

export function styleOf({ route, offer, side, move: [action] }: Choice): Style {
  // Beyond an edge it is hollow: there is no floor yet.
  if (side !== undefined) return frame(0.7, EXPLORE, 0.1, 0.06);
  // A foe's frame is among the marks, since a large one covers four squares.
  if (offer || !route) return action?.type === 'hero' ? frame(0.86, EXPLORE, 0.45) : [];
  // A square that explores has a larger diamond, and one that takes two moves has a thin frame for its wash, so that colour is not the only sign.
  if (route.via !== undefined)
    return [...band(0.68, 0.8, WALK, 0.5), ...(route.explores ? diamond(0.3, EXPLORE) : diamond(0.15, WALK))];
  return [...band(0, 0.84, WALK_WASH, 0.16), ...(route.explores ? diamond(0.46, EXPLORE) : diamond(0.3, WALK))];
}

/** Frames the foes that are `wanted`. */
function frameFoes(library: Library, { tiles, foes }: DungeonView, fill: number, wanted: (foe: FoeView) => unknown): Mark[] {
  return foes.filter(wanted).map((foe) => ({
    at: spotOf(foePoint(library, tiles, foe)),
    style: frame(isLarge(library, foe.card) ? 1.94 : 0.94, STRIKE, fill, 0.08),
  }));
}

export const targetMarks = (library: Library, view: DungeonView, choices: Choice[]): Mark[] =>
  frameFoes(library, view, 0.25, (foe) => choices.some(({ cell, route, offer }) => (offer || !route) && cell === foe.square));

/** The foes that a choice would hit, the way that it walks, and the edge that it explores. */
export function choiceMarks(library: Library, view: DungeonView, { cell, route, offer, side }: Choice): Marks {
  const line = route?.path.map((each) => spotOf(squarePoint(view.tiles, each)));
  return [
    ...frameFoes(library, view, 0.55, (foe) => foe.square === cell || offer?.targets.some((each) => each.foe === foe.id)),
    route && { cell: route.square, style: frame(0.86, route.explores ? EXPLORE : WALK, 0.45) },
    side !== undefined && { cell, style: frame(0.86, EXPLORE, 0.6) },
    line && { line, width: 0.13, paint: PATH, opacity: 0.95 },
  ];
}

/** An arrow from each foe that would attack the hero on a square: dashed, if only in another hero's turn. */
export const threatMarks = ({ foes }: DungeonView, to: Square, threats: Threat[] = []): Marks =>
  foes.map(({ id, square }) => {
    const own = threats.filter(({ foe }) => foe === id);
    return own.length > 0 && { from: square, to, paint: STRIKE, dashed: own.every(({ later }) => later) };
  });

export function pointedMark(library: Library, view: DungeonView, square: Square): Mark {
  const foe = view.foes.find((each) => each.square === square);
  const at = spotOf(foe ? foePoint(library, view.tiles, foe) : squarePoint(view.tiles, square));
  return { at, style: frame(foe?.large ? 2.05 : 1.05, POINTED, 0.4, 0.1) };
}

function chevron({ x, z }: Vector3, side: Side, size: number, opacity: number): Mark {
  const [east, south] = [eastward(side) * size, southward(side) * size];
  const wing = (hand: number): Spot => [x - east * 0.15 + south * hand * 0.42, z - south * 0.15 + east * hand * 0.42];
  return { line: [wing(-1), [x + east * 0.15, z + south * 0.15], wing(1)], width: 0.1 * size, paint: EXPLORE, opacity };
}

/** Unexplored edges, tiles with traps, and the exit. An edge that can be explored now has a chevron in each of its frames. */
export function markingsOf({ tiles, unexplored, traps, exit }: DungeonView, choices: Choice[]): Marks {
  const aroundTile = (tile: Laid | undefined, style: Style) => tile && { at: spotOf(tilePoint(tile)), style };
  return [
    ...unexplored.flatMap(({ tile, side }) => {
      const laid = tiles[tile];
      const offered = choices.filter((choice) => choice.side === side && tileOf(choice.square) === tile);
      if (offered.length > 0) return offered.map(({ square }) => chevron(pointBeyond(tiles, square, side), side, 0.55, 0.85));
      return laid
        ? [chevron(edgePoint(laid, side, 0.45), side, 1, 0.55), chevron(edgePoint(laid, side, 0.8), side, 1, 0.25)]
        : [];
    }),
    ...traps.map(({ tile }) => aroundTile(tiles[tile], frame(3.7, STRIKE, 0.14, 0.07))),
    aroundTile(tiles[exit ?? -1], frame(3.9, EXIT, 0.1, 0.1)),
  ];
}
