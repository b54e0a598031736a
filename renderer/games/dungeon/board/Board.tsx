import { useEffect, useMemo } from 'react';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { useDungeon, useLibrary, usePrompt, useSelection, useView } from '../state.ts';
import { say } from '../text/names.ts';
import { animationOf, heroKey } from './animations.ts';
import { type Choice, choose, useChoices } from './choices.ts';
import { choiceMarks, markingsOf, styleOf, targetMarks } from './marks.ts';
import { usePieces } from './placement.ts';
import { boundsOf, gridOf } from './places.ts';
import { choiceName, SquareTip } from './SquareTip.tsx';
import { FoeTags, PlaceTags, SideTags } from './Tags.tsx';

const PANELS = { left: 13.5, top: 5.6, right: 14.5, bottom: 8 };

function useBoard(): BoardProps<Choice> {
  const library = useLibrary();
  const view = useView();
  const { tiles } = view;
  const pieces = usePieces();
  const choices = useChoices();
  const still = useDungeon(({ playing }) => playing === null);
  const acting = useDungeon(({ playing }) => playing && animationOf(playing.event)?.of);
  const asked = usePrompt(({ decision }) => decision && heroKey(decision.seat));
  return {
    ...useMemo(() => ({ grid: gridOf(tiles), bounds: widened(boundsOf(tiles), 0.9) }), [tiles]),
    panels: PANELS,
    grows: true,
    follow: pieces.find(({ key }) => key === (acting ?? asked))?.at,
    pieces: pieces.map(({ square, at, height }) => ({ cell: square, at, height })),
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
    </>
  );
}

const Squares = () => <BoardControls {...useBoard()} />;

export function Controls() {
  useEffect(() => () => useSelection.setState({ armed: null }), []);
  return (
    <>
      <PlaceTags />
      <SideTags />
      <FoeTags />
      <Squares />
    </>
  );
}
