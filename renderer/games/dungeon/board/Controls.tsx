import { useEffect, useId, useMemo } from 'react';
import { HexButtons } from '#renderer/play/board/HexButtons.tsx';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { dungeonNow, useAttention, useDungeon } from '../state.ts';
import { say } from '../text/names.ts';
import { choose, useChoices } from './choices.ts';
import { squarePoint } from './places.ts';
import { choiceName, SquareTip } from './SquareTip.tsx';
import { FoeTags, PlaceTags, SideTags } from './Tags.tsx';

const hover = (hovered: Square | null) => useAttention.setState({ hovered });

function Squares() {
  const busy = useDungeon(({ playing }) => playing !== null);
  const hovered = useAttention((attention) => attention.hovered);
  const choices = useChoices();
  const tip = useId();
  const buttons = useMemo(() => {
    const { view } = dungeonNow();
    return choices.map((each) => ({ hex: each.square, at: squarePoint(view.tiles, each.square), label: choiceName(view, each) }));
  }, [choices]);
  const choice = choices.find(({ square }) => square === hovered);
  return (
    <>
      <HexButtons
        label={say('board.choices')}
        choices={buttons}
        tip={choice && { hex: choice.square, id: tip }}
        onHover={hover}
        onChoose={choose}
      />
      {hovered !== null && !busy && <SquareTip key={hovered} id={tip} square={hovered} choice={choice} />}
    </>
  );
}

/** The board for the keyboard and for screen readers, and what explains it. */
export function Controls() {
  useEffect(() => () => useAttention.setState({ hovered: null, armed: null }), []);
  return (
    <>
      <PlaceTags />
      <SideTags />
      <FoeTags />
      <Squares />
    </>
  );
}
