import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import { DANGER, GLOW, glow, INK, type Mark, styled, WHITE } from '#renderer/play/board/marks.ts';
import { seatColour } from '#renderer/table/seats.ts';
import { pairs } from '#renderer/table/terrain/builder.ts';
import { bearingOf, between, endsOf } from '#renderer/table/terrain/field.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { villainPath } from '#shared/games/realm/scenario.ts';
import type { Course } from '#shared/games/realm/view.ts';
import { around, type Coordinates, centre, distance } from '#shared/hex.ts';
import { useLibrary, useRealm, useScenario } from '../state.ts';
import { useLand } from './ground.ts';
import { useHeldQuests } from './quests.ts';

const chevronsAlong = (way: Coordinates[]): Mark[] =>
  pairs(way.map(centre)).flatMap(([from, to]) =>
    [0.38, 0.66].flatMap((share) => {
      const chevron = { arrowhead: between(from, to, share), bearing: bearingOf(from, to) };
      return [
        { ...chevron, size: 0.27, paint: INK, opacity: 0.75 },
        { ...chevron, size: 0.2, paint: DANGER, opacity: 1 },
      ];
    }),
  );

/** R68, R70: an arrow as far as a piece goes this round, a ring where a marcher is or a hunter stops, and dashes for the rest of the way. */
function courseMarks({ from, hexes, pace, quarry, ends }: Course, at: (hex: Hex) => Coordinates): Mark[] {
  const way = [from, ...hexes];
  const paint = ends === 'sprung' ? GLOW : DANGER;
  const later = way.slice(pace).map((hex) => centre(at(hex)));
  const stop = way.slice(0, pace + 1).at(-1);
  return [
    ...pairs(later).flatMap(([a, b]) =>
      [0.08, 0.58].flatMap((share) => [
        { line: [between(a, b, share - 0.02), between(a, b, share + 0.36)], width: 0.24, paint: WHITE, opacity: 0.85 },
        { line: [between(a, b, share), between(a, b, share + 0.34)], width: 0.15, paint, opacity: 1 },
      ]),
    ),
    ...styled([quarry === undefined ? from : stop], glow(paint, 0.12)),
    ...(hexes.length > 0 && pace > 0 ? [{ path: way.slice(0, pace + 1), paint }] : []),
  ];
}

function dashedBorder(inside: Coordinates[], paint: string): Mark[] {
  const edges = inside.flatMap((at) =>
    around(at)
      .filter((beyond) => inside.every((other) => distance(other, beyond)))
      .map((beyond) => endsOf([at, beyond])),
  );
  return edges.flatMap(([a, b]) =>
    [0.1, 0.6].flatMap((from) => [
      { line: [between(a, b, from - 0.04), between(a, b, from + 0.34)], width: 0.17, paint: WHITE, opacity: 0.9 },
      { line: [between(a, b, from), between(a, b, from + 0.3)], width: 0.09, paint, opacity: 1 },
    ]),
  );
}

/** The places where the viewer's quests can be tried, and what is left of the villain's path (R44). */
export function Markings() {
  const { board } = useLibrary();
  const path = villainPath(board, useScenario());
  const viewer = useRealm((shown) => shown.viewer);
  const quests = useHeldQuests();
  const left = useRealm(({ view: { villain } }) => (villain.hex === null ? 0 : villain.left));
  const courses = useRealm(({ view }) => view.courses);
  const at = (hex: number) => board.cell(hex).at;
  const marks = [
    ...quests.flatMap(({ seat, hexes }) => (seat === viewer ? dashedBorder(hexes.map(at), seatColour(viewer)) : [])),
    ...courses.flatMap((course) => courseMarks(course, at)),
    ...chevronsAlong(path.slice(-left - 1).map(at)),
  ];
  return <MarkLayer grid={useLand().grid} marks={marks} />;
}
