import { useEffect, useMemo } from 'react';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { useHover } from '#renderer/play/board/hover.ts';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import { LAYERS } from '#renderer/table/layers.ts';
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
    hoverMarks: (_, choice) => ({ ground: choice && choiceMarks(library, view, choice) }),
    tooltipOf: (cell, choice) => still && <SquareTip cell={cell} choice={choice} />,
    hinted: Boolean(useHint()),
    onClick: choose,
  };
}

/** Apart from the board, so that nothing else is rendered again as each answer comes. */
function ThreatArrows({ grid, choices }: BoardProps<Choice>) {
  const view = useView();
  const hovered = useHover((hover) => hover.hovered);
  const square = standingAfter(
    view,
    hovered,
    choices.find(({ cell }) => cell === hovered),
  );
  const threats = useThreats(square);
  return <MarkLayer grid={grid} marks={square === null ? [] : threatMarks(view, square, threats)} layer={LAYERS.marks + 0.2} />;
}

export function Board() {
  const board = useBoard();
  return (
    <>
      <BoardScene {...board} />
      <MarkLayer grid={board.grid} marks={markingsOf(useView(), board.choices)} />
      <ThreatArrows {...board} />
      <Badges />
    </>
  );
}

export function Controls() {
  useEffect(() => () => useSelection.setState({ armed: null }), []);
  return <BoardControls {...useBoard()} />;
}
