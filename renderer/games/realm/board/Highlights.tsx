import { useCallback } from 'react';
import { seatColour } from '#renderer/seats.ts';
import { CREAM, DANGER, GLOW, glow, INK, POINTED, path, RIM, usePointerCursor, WHITE } from '#renderer/table/highlights.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Overlay } from '#renderer/table/Overlay.tsx';
import { pairs } from '#renderer/table/terrain/builder.ts';
import { bearingOf, between, endsOf, type Field } from '#renderer/table/terrain/field.ts';
import type { Marks } from '#renderer/table/terrain/marks.ts';
import { around, centre, distance } from '#shared/hex.ts';
import { useAttention, useLibrary, useRealm } from '../state.ts';
import { useChoices, useOrigin } from './choices.ts';
import { useHeldQuests } from './quests.ts';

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

/** A dashed border in the viewer's colour, around each place where one of its quests can be tried. */
function QuestBounds({ field }: { field: Field }) {
  const { board } = useLibrary();
  const viewer = useRealm((shown) => shown.viewer);
  const quests = useHeldQuests();
  const draw = useCallback(
    (marks: Marks) => {
      for (const { hexes } of quests.filter(({ seat }) => seat === viewer)) {
        const inside = hexes.map((hex) => board.cell(hex).at);
        const borders = inside.flatMap((at) =>
          around(at)
            .filter((beyond) => inside.every((other) => distance(other, beyond)))
            .map((beyond) => endsOf([at, beyond])),
        );
        for (const [a, b] of borders) {
          for (const from of [0.1, 0.6]) {
            marks.line([between(a, b, from - 0.04), between(a, b, from + 0.34)], 0.17, WHITE, 0.9);
            marks.line([between(a, b, from), between(a, b, from + 0.3)], 0.09, seatColour(viewer), 1);
          }
        }
      }
    },
    [board, quests, viewer],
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

  usePointerCursor(route !== undefined);

  const onLand = useCallback(
    (marks: Marks) => {
      for (const { hex, bites, path: steps } of choices) {
        const { at } = board.cell(hex);
        if (bites) glow(marks, at, DANGER, DANGER, 0.12);
        // Places scattered over the whole map must be searched for, so they are marked more boldly than the ends of a walk.
        else if (steps.length === 0) glow(marks, at, GLOW, GLOW, 0.2);
        else glow(marks, at, GLOW, CREAM, 0.06);
      }
      for (const hex of pointed) glow(marks, board.cell(hex).at, POINTED, POINTED, 0.12);
    },
    [board, choices, pointed],
  );
  // The villain hides several hexes, so outlines show faintly through figures, and the path shows plainly.
  const overFigures = useCallback(
    (marks: Marks) => {
      for (const { hex } of choices) marks.band(board.cell(hex).at, [RIM - 0.05, RIM], CREAM, [0.3, 0.3]);
      if (route) glow(marks, board.cell(route.hex).at, WHITE, WHITE, 0.12);
      else if (hovered !== null) marks.band(board.cell(hovered).at, [RIM - 0.04, RIM], WHITE, [0.7, 0.7]);
      if (route?.path.length && origin !== null)
        path(
          marks,
          [origin, ...route.path].map((hex) => board.cell(hex).at),
        );
    },
    [board, choices, hovered, route, origin],
  );
  return (
    <>
      <QuestBounds field={field} />
      <March field={field} />
      <Overlay field={field} draw={onLand} />
      <Overlay field={field} draw={overFigures} layer={LAYERS.overFigures} />
    </>
  );
}
