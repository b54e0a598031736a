import { type KeyboardEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Vector2 } from 'three';
import { focusOn } from '#renderer/hud/focus.ts';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { ARROWS, nearestToward } from '#renderer/input/arrowKeys.ts';
import { keyOf } from '#renderer/keys.ts';
import { reveal, toGround, toScreen } from '#renderer/table/camera.ts';
import { CellButton } from './CellButtons.tsx';
import { type Cell, type Grid, spotOf } from './grid.ts';
import { setHovered, useHover } from './hover.ts';

/** Steps from a cell's centre that meet every neighbour, on squares and on hexes, and reach across a hole in the board. */
const AROUND = [1, 2, 3.5].flatMap((reach) =>
  Array.from({ length: 12 }, (_, hour) => new Vector2(reach).rotateAround(new Vector2(), (hour * Math.PI) / 6)),
);

function cellToward(grid: Grid, from: Cell, direction: { x: number; y: number }): Cell | undefined {
  const [x, z] = spotOf(grid.centre(from));
  const near = AROUND.flatMap((step) => grid.cellAt([x + step.x, z + step.y]) ?? []);
  const onScreen = (cell: Cell) => ({ cell, ...toScreen(grid.centre(cell)) });
  return nearestToward(onScreen(from), direction, near.map(onScreen))?.cell;
}

interface Props {
  grid: Grid;
  /** The likeliest choice. It begins there if no cell is hovered, and hands the focus back to it. */
  start: Cell | undefined;
  onClick(cell: Cell): void;
}

/** The mouse's freedom for the keyboard: a cursor that goes to any cell, explains it, and clicks it. */
export function LookCursor({ grid, start, onClick }: Props) {
  const { t } = useTranslation('hud');
  const [cell, setCell] = useState<Cell | null>(null);
  const goTo = (next: Cell | null) => {
    setCell(next);
    setHovered(next);
    if (next !== null) reveal(grid.centre(next));
  };
  const putAway = () => {
    goTo(null);
    focusOn(document.querySelector<HTMLElement>(`[data-hex="${start}"]`));
  };
  useShortcut('V', () => {
    if (cell !== null) return putAway();
    const middle = toGround(innerWidth / 2, innerHeight / 2);
    const first = useHover.getState().hovered ?? start ?? (middle && grid.cellAt(spotOf(middle)));
    setCell(first ?? null);
  });
  useShortcut(cell === null ? undefined : 'Escape', putAway);
  if (cell === null) return null;

  const move = (event: KeyboardEvent) => {
    const direction = ARROWS[keyOf(event.nativeEvent) ?? ''];
    if (!direction || event.shiftKey) return;
    event.preventDefault();
    setCell(cellToward(grid, cell, direction) ?? cell);
  };
  return (
    // A new button for each cell, so that a screen reader reads each one's tooltip.
    <CellButton
      key={cell}
      button={{ cell, at: grid.centre(cell), label: t('looking') }}
      data-hex={undefined}
      data-looking={cell}
      autoFocus
      onFocus={() => goTo(cell)}
      // Unless it was the window that lost the focus, or this button that gave way to the next.
      onBlur={({ relatedTarget }) => relatedTarget && goTo(null)}
      onKeyDown={move}
      onClick={() => onClick(cell)}
    />
  );
}
