import { useEffect, useMemo } from 'react';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import { useDungeon, useLibrary, useSelection, useView } from '../state.ts';
import { say } from '../text/names.ts';
import { Badges } from './Badges.tsx';
import { withBeyond } from './beyond.ts';
import { type Choice, choose, useChoices } from './choices.ts';
import { useFraming } from './framing.ts';
import { choiceMarks, markingsOf, pointedMark, styleOf, targetMarks, threatMarks } from './marks.ts';
import { choiceName, SquareTip } from './SquareTip.tsx';
import { standingAfter, useThreats } from './threats.ts';

function useBoard(): BoardProps<Choice> {
  const library = useLibrary();
  const view = useView();
  const choices = useChoices();
  const still = useDungeon(({ playing }) => playing === null);
  const framing = useFraming();
  const threats = useThreats(false);
  const pointed = useSelection((selection) => selection.pointed);
  return {
    ...framing,
    grid: useMemo(() => withBeyond(framing.grid), [framing.grid]),
    prefersChoices: true,
    choices,
    cellOf: ({ cell }) => cell,
    isFar: ({ route }) => route?.via !== undefined,
    styleOf,
    labelOf: (choice) => choiceName(view, choice),
    label: say('board.choices'),
    marks: [...targetMarks(library, view, choices), ...pointed.map((square) => pointedMark(library, view, square))],
    hoverMarks(cell, choice) {
      if (cell === null || !still) return {};
      const standing = standingAfter(view, cell, choice);
      return {
        ground: [...threatMarks(view, standing, threats?.[standing]), ...(choice ? choiceMarks(library, view, choice) : [])],
      };
    },
    tooltipOf: (cell, choice) => still && <SquareTip cell={cell} choice={choice} />,
    hinted: Boolean(useHint()),
    onClick: choose,
  };
}

export function Board() {
  const board = useBoard();
  return (
    <>
      <BoardScene {...board} />
      <MarkLayer grid={board.grid} marks={markingsOf(useView())} />
      <Badges />
    </>
  );
}

export function Controls() {
  useEffect(() => () => useSelection.setState({ armed: null }), []);
  return <BoardControls {...useBoard()} />;
}
