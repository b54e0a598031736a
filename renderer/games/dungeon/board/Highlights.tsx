import { useCallback } from 'react';
import type { Vector3 } from 'three';
import { usePointerCursor } from '#renderer/table/highlights.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Overlay } from '#renderer/table/Overlay.tsx';
import type { Spot } from '#renderer/table/terrain/field.ts';
import type { Marks } from '#renderer/table/terrain/marks.ts';
import { eastward, southward } from '#shared/games/dungeon/squares.ts';
import type { FoeView } from '#shared/games/dungeon/view.ts';
import { dungeonNow, libraryOf, useAttention, useViewed } from '../state.ts';
import { type Choice, useChoices } from './choices.ts';
import { edgePoint, foePoint, isLarge, squarePoint, tilePoint } from './places.ts';

const FLAT = { heightAt: () => 0.012 };
const [WALK, EXPLORE, STRIKE, PATH, EXIT] = ['#a8ecff', '#ffd36b', '#ff5a44', '#fffbe8', '#93e07c'];
const [WALK_WASH, RIM] = ['#4fb6e0', '#10161f'];

const spot = ({ x, z }: Vector3): Spot => [x, z];

function frame(marks: Marks, at: Vector3, size: number, paint: string, fill: number, width = 0.05): void {
  const { x, z } = at;
  const half = size / 2;
  patch(marks, at, [half, 0], paint, fill);
  for (const side of [-half, half]) {
    marks.line(
      [
        [x - half - width / 2, z + side],
        [x + half + width / 2, z + side],
      ],
      width,
      paint,
      0.8,
    );
    marks.line(
      [
        [x + side, z - half],
        [x + side, z + half],
      ],
      width,
      paint,
      0.8,
    );
  }
}

/** A filled square, turned on its corner or not. */
function patch(marks: Marks, { x, z }: Vector3, [east, south]: Spot, paint: string, opacity: number): void {
  marks.line(
    [
      [x - east, z - south],
      [x + east, z + south],
    ],
    2 * Math.hypot(east, south),
    paint,
    opacity,
  );
}

/** Unexplored edges, marked tiles and the exit. */
function Signs() {
  const [tiles, unexplored, traps, exit] = [useViewed('tiles'), useViewed('unexplored'), useViewed('traps'), useViewed('exit')];
  const draw = useCallback(
    (marks: Marks) => {
      for (const { tile, side } of unexplored) {
        const laid = tiles[tile];
        if (!laid) continue;
        const [east, south] = [eastward(side), southward(side)];
        const chevron = (beyond: number, opacity: number) => {
          const { x, z } = edgePoint(laid, side, beyond);
          const wing = (hand: number): Spot => [x - east * 0.3 + south * hand * 0.42, z - south * 0.3 + east * hand * 0.42];
          marks.line([wing(-1), [x, z], wing(1)], 0.1, EXPLORE, opacity);
        };
        chevron(0.6, 0.55);
        chevron(0.95, 0.25);
      }
      for (const { tile } of traps) frame(marks, tilePoint(tiles[tile] ?? { x: 0, y: 0 }), 3.7, STRIKE, 0.14, 0.07);
      const way = exit === null ? undefined : tiles[exit];
      if (way) frame(marks, tilePoint(way), 3.9, EXIT, 0.1, 0.1);
    },
    [tiles, unexplored, traps, exit],
  );
  return <Overlay field={FLAT} draw={draw} layer={LAYERS.marks - 0.2} behindWalls />;
}

const paintOf = ({ route }: Choice) => (route && !route.explores ? WALK : EXPLORE);

function target(marks: Marks, foe: FoeView, fill: number): void {
  const { content, view } = dungeonNow();
  const library = libraryOf(content);
  frame(marks, foePoint(library, view.tiles, foe), isLarge(library, foe.card) ? 1.94 : 0.94, STRIKE, fill, 0.08);
}

function drawChoices(marks: Marks, choices: Choice[]): void {
  const { tiles, foes } = dungeonNow().view;
  for (const choice of choices) {
    const { square, route, action } = choice;
    const at = squarePoint(tiles, square);
    if (action.type === 'hero') frame(marks, at, 0.86, EXPLORE, 0.45);
    if (!route) continue;
    patch(marks, at, [0.42, 0], WALK_WASH, 0.13);
    // A larger diamond tells an exploring square from the rest without its colour, and a dark rim lifts it off lit stone.
    const half = route.explores ? 0.11 : 0.045;
    patch(marks, at, [half + 0.028, half + 0.028], RIM, 0.7);
    patch(marks, at, [half, half], paintOf(choice), 1);
  }
  for (const foe of foes) if (choices.some(({ square, route }) => !route && square === foe.square)) target(marks, foe, 0.25);
}

function drawPointed(marks: Marks, pointed: Choice): void {
  const { tiles, foes } = dungeonNow().view;
  const { square, route, offer } = pointed;
  for (const foe of foes)
    if (foe.square === square || offer?.targets.some((each) => each.foe === foe.id)) target(marks, foe, 0.55);
  if (!route) return;
  frame(marks, squarePoint(tiles, square), 0.86, paintOf(pointed), 0.45);
  const way = route.path.map((each) => spot(squarePoint(tiles, each)));
  if (way.length > 1) marks.line(way, 0.13, PATH, 0.95);
}

/** What is signed on the floor, what can be chosen, and the way to what is pointed at. Each is remade only when it changes. */
export function Highlights() {
  const choices = useChoices();
  const pointed = useAttention(({ hovered }) => choices.find(({ square }) => square === hovered));
  usePointerCursor(pointed !== undefined);
  const offered = useCallback((marks: Marks) => drawChoices(marks, choices), [choices]);
  const aimed = useCallback((marks: Marks) => pointed && drawPointed(marks, pointed), [pointed]);
  return (
    <>
      <Signs />
      <Overlay field={FLAT} draw={offered} layer={LAYERS.marks - 0.1} behindWalls />
      <Overlay field={FLAT} draw={aimed} behindWalls />
    </>
  );
}
