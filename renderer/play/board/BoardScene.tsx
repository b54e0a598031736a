import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { useSame } from '#renderer/sharing.ts';
import { CameraRig } from '#renderer/table/CameraRig.tsx';
import { glance, type Subject, watchCamera } from '#renderer/table/camera.ts';
import type { Pixel, Pointing } from '#renderer/table/controls.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { setOffered } from '#renderer/table/signPlaces.ts';
import type { Cell } from './grid.ts';
import { setHovered, useHover } from './hover.ts';
import { MarkLayer } from './MarkLayer.tsx';
import { outlineOf } from './marks.ts';
import { Outlines } from './Outlines.tsx';
import { cellUnder } from './picking.ts';
import type { BoardProps, Framing } from './props.ts';

/** It stays the same object, so that new props do not end a drag. */
function usePointing<Choice>(board: BoardProps<Choice>): Pointing {
  const latest = useRef(board);
  useLayoutEffect(() => {
    latest.current = board;
  });
  const resting = useRef<{ at: Pixel; cell: Cell | null }>(null);
  const pointing = useMemo(
    (): Pointing => ({
      hover(at) {
        resting.current = at && { at, cell: cellUnder(latest.current, at) };
        setHovered(resting.current?.cell ?? null);
      },
      click: (at) => latest.current.onClick(cellUnder(latest.current, at)),
    }),
    [],
  );
  // The board may slide under a pointer at rest, and what is highlighted must be what a click would take.
  useEffect(
    () =>
      watchCamera(() => {
        const { at, cell = null } = resting.current ?? {};
        if (at && cell !== null && cell === useHover.getState().hovered) pointing.hover(at);
      }),
    [pointing],
  );
  return pointing;
}

function subjectOf<Choice>({ grid, subject = {}, pieces = [], choices, cellOf, isFar }: BoardProps<Choice>): Subject {
  const offered = choices
    .filter((choice) => !isFar?.(choice))
    .map(cellOf)
    .map((cell) => pieces.find((piece) => piece.cell === cell) ?? { at: grid.centre(cell) });
  return { ...subject, others: [...(subject.others ?? []), ...offered] };
}

/** The milliseconds that the pointer must rest on a panel's entry, or be gone from it, before the camera turns. */
const DWELL = 450;

function useGlance({ grid, glanceAt = [] }: Framing): void {
  const look = useEffectEvent(() => glance(glanceAt.map((cell) => grid.centre(cell))));
  useEffect(() => {
    const timer = setTimeout(look, DWELL);
    return () => clearTimeout(timer);
  }, [glanceAt.join()]);
}

function useOffered({ grid }: Framing, cells: Cell[]): void {
  const sameCells = useSame(cells);
  useLayoutEffect(() => {
    setOffered(sameCells.map((cell) => grid.centre(cell)));
    return () => setOffered([]);
  }, [grid, sameCells]);
}

function useHandCursor(shown: boolean): void {
  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    if (!shown) return;
    canvas.style.cursor = 'pointer';
    return () => {
      if (canvas.style.cursor === 'pointer') canvas.style.cursor = '';
    };
  }, [canvas, shown]);
}

/** Apart from the rest, so that nothing else is rendered again when the pointer moves to another cell. */
function HoverMarks<Choice>({
  grid,
  choices,
  cellOf,
  hoverMarks,
  invites,
  pointed = null,
  layer,
}: BoardProps<Choice> & { layer: number }) {
  const cell = useHover(({ hovered }) => hovered ?? pointed);
  const choice = choices.find((each) => cellOf(each) === cell);
  useHandCursor(choice !== undefined || (cell !== null && Boolean(invites?.(cell))));
  const { under, ground, over } = hoverMarks?.(cell, choice) ?? {};
  return (
    <>
      <MarkLayer grid={grid} marks={under} layer={layer - 0.1} />
      <MarkLayer grid={grid} marks={ground} layer={layer + 0.1} />
      <MarkLayer grid={grid} marks={over} layer={LAYERS.overFigures} />
    </>
  );
}

/** The half of a board that is inside the canvas: the camera, the pointer and the marks. */
export function BoardScene<Choice>(board: BoardProps<Choice>) {
  const { grid, bounds, grows, choices, cellOf, styleOf, marks = [] } = board;
  useGlance(board);
  useOffered(board, choices.map(cellOf));
  const layer = grid.surface.layer ?? LAYERS.marks;
  const offered = choices.map((choice) => ({ cell: cellOf(choice), style: styleOf(choice) }));
  // Where a figure is itself the choice, the outline of its cell would only cross its face.
  const taken = new Set(board.pieces?.flatMap(({ cell, fillsCell }) => (fillsCell ? [] : cell)));
  const outlines = offered.map(({ cell, style }) => !taken.has(cell) && { cell, style: outlineOf(style) });
  return (
    <>
      <CameraRig bounds={bounds} subject={subjectOf(board)} grows={grows} pointing={usePointing(board)} />
      <MarkLayer name="choices" grid={grid} marks={[...offered, ...marks]} layer={layer} />
      <Outlines name="choices" grid={grid} marks={outlines} />
      <HoverMarks {...board} layer={layer} />
    </>
  );
}
