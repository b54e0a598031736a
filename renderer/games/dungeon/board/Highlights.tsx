import { useCallback } from 'react';
import type { Vector3 } from 'three';
import { eastward, southward } from '../../../../shared/games/dungeon/squares';
import { Overlay } from '../../../table/Overlay';
import type { Spot } from '../../../table/terrain/field';
import type { Marks } from '../../../table/terrain/marks';
import { useAttention, useLatest, useLibrary } from '../state';
import { useChoices } from './choices';
import { edgePoint, foePoint, isLarge, squarePoint, tilePoint } from './places';

const FLAT = { heightAt: () => 0.012 };
const [WALK, EXPLORE, STRIKE, PATH, EXIT] = ['#a8ecff', '#ffd36b', '#ff5a44', '#fffbe8', '#93e07c'];

const spot = ({ x, z }: Vector3): Spot => [x, z];

function frame(marks: Marks, { x, z }: Vector3, size: number, paint: string, fill: number, width = 0.05): void {
  const half = size / 2;
  marks.line(
    [
      [x - half, z],
      [x + half, z],
    ],
    size,
    paint,
    fill,
  );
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

/** Unexplored edges, the exit, the squares and foes that can be chosen, and the way to the one pointed at. */
export function Highlights() {
  const library = useLibrary();
  const { tiles, unexplored, foes, traps, exit } = useLatest();
  const choices = useChoices();
  const hovered = useAttention((attention) => attention.hovered);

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

      const pointed = choices.find(({ square }) => square === hovered);
      for (const choice of choices) {
        const { square, route, action } = choice;
        const at = squarePoint(tiles, square);
        const paint = route && !route.explores ? WALK : EXPLORE;
        if (action.type === 'hero' || (route && choice === pointed)) frame(marks, at, 0.86, paint, 0.45);
        if (!route) continue;
        marks.line(
          [
            [at.x - 0.41, at.z],
            [at.x + 0.41, at.z],
          ],
          0.82,
          paint,
          0.17,
        );
        // A larger diamond tells an exploring square from the rest without its colour.
        const half = route.explores ? 0.1 : 0.04;
        marks.line(
          [
            [at.x - half, at.z - half],
            [at.x + half, at.z + half],
          ],
          half * 2 * Math.SQRT2,
          paint,
          0.95,
        );
      }
      for (const foe of foes) {
        const struck = pointed?.square === foe.square || pointed?.offer?.targets.some((target) => target.foe === foe.id);
        if (struck || choices.some(({ square, route }) => !route && square === foe.square))
          frame(
            marks,
            foePoint(library, tiles, foe),
            isLarge(library, foe.card) ? 1.94 : 0.94,
            STRIKE,
            struck ? 0.65 : 0.25,
            0.08,
          );
      }
      const path = pointed?.route?.path ?? [];
      if (path.length > 1)
        marks.line(
          path.map((square) => spot(squarePoint(tiles, square))),
          0.13,
          PATH,
          0.95,
        );
    },
    [library, tiles, unexplored, foes, traps, exit, choices, hovered],
  );
  return <Overlay field={FLAT} draw={draw} behindWalls />;
}
