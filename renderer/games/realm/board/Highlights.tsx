import { useThree } from '@react-three/fiber';
import { useCallback, useEffect } from 'react';
import { centre } from '../../../../shared/hex';
import { Overlay } from '../../../table/Overlay';
import { pairs } from '../../../table/terrain/builder';
import { bearingOf, between, type Field, trailThrough } from '../../../table/terrain/field';
import type { Marks } from '../../../table/terrain/marks';
import { useAttention, useLibrary, useRealm } from '../state';
import { useChoices, useOrigin } from './choices';

const [INK, GLOW, WHITE, POINTED, DANGER] = ['#2a1a0c', '#ffc93a', '#fffbe8', '#8fe3ff', '#e2382b'];

/** R44: what is left of the villain's way to the city. */
function March({ field }: { field: Field }) {
  const { board } = useLibrary();
  const left = useRealm(({ view: { villain } }) => (villain.hex === null ? 0 : villain.left));
  const draw = useCallback(
    (marks: Marks) => {
      const way = board.march.slice(-left - 1).map((hex) => centre(board.cell(hex).at));
      for (const [from, to] of pairs(way)) {
        for (const share of [0.38, 0.66]) {
          marks.arrowhead(between(from, to, share), bearingOf(from, to), 0.27, INK, 0.75);
          marks.arrowhead(between(from, to, share), bearingOf(from, to), 0.2, DANGER, 1);
        }
      }
    },
    [board, left],
  );
  return <Overlay field={field} draw={draw} />;
}

/** The hexes that can be chosen, the path to the one under the pointer, and those that a card or the log points at. */
export function Highlights({ field }: { field: Field }) {
  const { board } = useLibrary();
  const choices = useChoices();
  const origin = useOrigin();
  const hovered = useAttention((attention) => attention.hovered);
  const pointed = useAttention((attention) => attention.pointed);
  const route = choices.find(({ hex }) => hex === hovered);

  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    if (!route) return;
    canvas.style.cursor = 'pointer';
    return () => {
      if (canvas.style.cursor === 'pointer') canvas.style.cursor = '';
    };
  }, [canvas, route]);

  const draw = useCallback(
    (marks: Marks) => {
      const glow = (hex: number, paint: string, width: number, within: number) => {
        const { at } = board.cell(hex);
        marks.band(at, [0.93, 1], INK, [0.85, 0.7]);
        marks.band(at, [within ? 0 : 0.4, 0.93 - width], paint, [within, 0.55]);
        marks.band(at, [0.93 - width, 0.93], paint === GLOW ? '#fff3b8' : paint, [1, 1]);
      };
      for (const { hex } of choices) glow(hex, GLOW, 0.09, 0);
      for (const hex of pointed) glow(hex, POINTED, 0.13, 0.25);
      if (route) glow(route.hex, WHITE, 0.14, 0.25);
      else if (hovered !== null) marks.band(board.cell(hovered).at, [0.91, 0.97], WHITE, [0.7, 0.7]);
      if (!route?.path.length || origin === null) return;
      const trail = trailThrough([origin, ...route.path].map((hex) => board.cell(hex).at));
      marks.line(trail, 0.26, INK, 0.75);
      marks.line(trail, 0.14, WHITE, 1);
      const last = pairs(trail).at(-1);
      if (!last) return;
      marks.arrowhead(last[1], bearingOf(...last), 0.42, INK, 0.75);
      marks.arrowhead(last[1], bearingOf(...last), 0.31, WHITE, 1);
    },
    [board, choices, pointed, hovered, route, origin],
  );
  return (
    <>
      <March field={field} />
      <Overlay field={field} draw={draw} />
    </>
  );
}
