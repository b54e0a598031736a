import { useEffect } from 'react';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import { useDungeon, useLibrary, useSelection, useView } from '../state.ts';
import { say } from '../text/names.ts';
import { Badges } from './Badges.tsx';
import { type Choice, choose, useChoices } from './choices.ts';
import { useFraming } from './framing.ts';
import { choiceMarks, markingsOf, styleOf, targetMarks } from './marks.ts';
import { choiceName, SquareTip } from './SquareTip.tsx';

function useBoard(): BoardProps<Choice> {
  const library = useLibrary();
  const view = useView();
  const choices = useChoices();
  const still = useDungeon(({ playing }) => playing === null);
  return {
    ...useFraming(),
    prefersChoices: true,
    choices,
    cellOf: ({ square }) => square,
    styleOf,
    labelOf: (choice) => choiceName(view, choice),
    label: say('board.choices'),
    marks: targetMarks(library, view, choices),
    hoverMarks: (_, choice) => ({ ground: choice && choiceMarks(library, view, choice) }),
    tooltipOf: (square, choice) => still && <SquareTip square={square} choice={choice} />,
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
