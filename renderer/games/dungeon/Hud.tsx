import { useEffect } from 'react';
import { onBoard, usePromptFocus } from '#renderer/play/focus.ts';
import { Layout } from '#renderer/play/Layout.tsx';
import { GameLog } from '#renderer/play/log/GameLog.tsx';
import { Recap } from '#renderer/play/log/Recap.tsx';
import { useEventSounds } from '#renderer/play/pace.ts';
import type { Ask } from '#shared/games/dungeon/actions.ts';
import { Controls } from './board/Board.tsx';
import { DungeonHint } from './hint/DungeonHint.tsx';
import styles from './log/Log.module.css';
import { narrator } from './log/narrator.tsx';
import { soundOf } from './pace.ts';
import { Bar } from './panels/Bar.tsx';
import { Centre, Spotlight } from './panels/Centre.tsx';
import { Die } from './panels/Die.tsx';
import { Hand } from './panels/Hand.tsx';
import { Party } from './panels/Party.tsx';
import { Plates } from './panels/Plates.tsx';
import { Prompt } from './panels/Prompt.tsx';
import { useDungeon, useSelection } from './state.ts';

const FOCUS = onBoard<Ask>('hero', 'shift', 'land', 'drop', 'smite', 'victim');

/** An attack is put away once a prompt no longer offers it. */
function useDisarming(): void {
  const decision = useDungeon((shown) => shown.decision);
  useEffect(() => {
    const { armed } = useSelection.getState();
    if (decision && !decision.actions.some((action) => action.type === 'attack' && action.card === armed))
      useSelection.setState({ armed: null });
  }, [decision]);
}

export function Hud() {
  usePromptFocus(FOCUS);
  useEventSounds(soundOf);
  useDisarming();
  // A lesson lies where the log would, and speaks of what it tells.
  const learning = useDungeon(({ lesson }) => Boolean(lesson));
  const log = (
    <div className={styles.foot}>
      <GameLog narrator={narrator} />
    </div>
  );
  return (
    <Layout
      bar={<Bar />}
      prompt={<Prompt />}
      hint={<DungeonHint />}
      board={<Controls />}
      centre={<Centre />}
      left={
        <>
          <Plates />
          {learning && log}
        </>
      }
      right={
        <>
          <Spotlight />
          <Recap narrator={narrator} />
          {!learning && log}
        </>
      }
      sheet={<Party />}
      actions={<Hand />}
      hand={<Die />}
    />
  );
}
