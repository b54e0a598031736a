import { useEffect } from 'react';
import { frontDialog } from '#renderer/keys.ts';
import { type Panel, usePanels } from '#renderer/table/panels.ts';
import { CellButtons } from './CellButtons.tsx';
import { TooltipCell } from './CellTooltip.tsx';
import { setHovered, useHover } from './hover.ts';
import { LookCursor } from './LookCursor.tsx';
import type { BoardProps } from './props.ts';

function Tooltip<Choice>({ grid, choices, cellOf, tooltipOf }: BoardProps<Choice>) {
  const cell = useHover(({ hovered }) => hovered);
  if (cell === null) return null;
  const choice = choices.find((each) => cellOf(each) === cell);
  return (
    <TooltipCell key={cell} value={{ grid, cell, offered: choices.map(cellOf) }}>
      {tooltipOf?.(cell, choice)}
    </TooltipCell>
  );
}

/** A dialog or a panel that a key opens leaves the pointer where it was, so nothing else would take the tooltip away. */
function useTooltipYields(): void {
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('focusin', () => frontDialog() && setHovered(null), listening);
    const passing = ({ panels }: { panels: Panel[] }) => panels.some((panel) => panel.passing);
    const stop = usePanels.subscribe((now, before) => passing(now) && !passing(before) && setHovered(null));
    return () => {
      listening.abort();
      stop();
      setHovered(null);
    };
  }, []);
}

/** The half of a board that is in the page: a button over each choice, and the tooltip of the hovered cell. */
export function BoardControls<Choice>(board: BoardProps<Choice>) {
  const { grid, label, choices, cellOf, labelOf, hinted = false, onClick } = board;
  useTooltipYields();
  const buttons = choices.map((choice) => ({ cell: cellOf(choice), at: grid.centre(cellOf(choice)), label: labelOf(choice) }));
  return (
    <>
      <CellButtons label={label} buttons={buttons} hinted={hinted} onClick={onClick} />
      <LookCursor grid={grid} start={buttons[0]?.cell} onClick={onClick} />
      <Tooltip {...board} />
    </>
  );
}
