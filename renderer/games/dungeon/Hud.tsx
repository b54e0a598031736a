import { useEffect } from 'react';
import type { Ask } from '../../../shared/games/dungeon/actions';
import { onBoard, usePromptFocus } from '../../hud/focus';
import { Layout } from '../../hud/Layout';
import { Controls } from './board/Controls';
import { DungeonHint } from './hint/DungeonHint';
import { Chronicle } from './log/Chronicle';
import { Notes } from './log/Notes';
import { useSounds } from './pace';
import { Bar } from './panels/Bar';
import { Die } from './panels/Die';
import { Hand } from './panels/Hand';
import { Party } from './panels/Party';
import { Plates } from './panels/Plates';
import { Prompt } from './panels/Prompt';
import { Spotlight, Stage } from './panels/Stage';
import { useAttention, useDungeon } from './state';

const FOCUS = onBoard<Ask>('hero', 'shift', 'land', 'drop', 'smite', 'victim');

/** An attack is put away once a prompt no longer offers it. */
function useDisarming(): void {
  const decision = useDungeon((shown) => shown.decision);
  useEffect(() => {
    const { armed } = useAttention.getState();
    if (decision && !decision.actions.some((action) => action.type === 'attack' && action.card === armed))
      useAttention.setState({ armed: null });
  }, [decision]);
}

export function Hud() {
  usePromptFocus(FOCUS);
  useSounds();
  useDisarming();
  // A lesson lies where the chronicle would, and speaks of what it tells.
  const learning = useDungeon(({ lesson }) => Boolean(lesson));
  return (
    <Layout
      bar={<Bar />}
      prompt={<Prompt />}
      hint={<DungeonHint />}
      board={<Controls />}
      stage={<Stage />}
      left={
        <>
          <Plates />
          {learning && <Chronicle />}
        </>
      }
      right={
        <>
          <Spotlight />
          <Notes />
          {!learning && <Chronicle />}
        </>
      }
      sheet={<Party />}
      actions={<Hand />}
      hand={<Die />}
    />
  );
}
