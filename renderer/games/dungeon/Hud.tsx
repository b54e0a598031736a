import { useEffect } from 'react';
import { onBoard, usePromptFocus } from '#renderer/play/focus.ts';
import { Layout } from '#renderer/play/Layout.tsx';
import { GameLog } from '#renderer/play/log/GameLog.tsx';
import { Recap } from '#renderer/play/log/Recap.tsx';
import { useEventSounds } from '#renderer/play/pace.ts';
import type { Ask } from '#shared/games/dungeon/actions.ts';
import { Controls } from './board/Board.tsx';
import styles from './Hud.module.css';
import { DungeonHint } from './hint/DungeonHint.tsx';
import { narrator } from './log/narrator.tsx';
import { soundOf } from './pace.ts';
import { Bar } from './panels/Bar.tsx';
import { Centre } from './panels/Centre.tsx';
import { Die } from './panels/Die.tsx';
import { Hand } from './panels/Hand.tsx';
import { Party } from './panels/Party.tsx';
import { Plates } from './panels/Plates.tsx';
import { Prompt } from './panels/Prompt.tsx';
import { Spotlight } from './panels/Spotlight.tsx';
import { useDungeon, useSelection } from './state.ts';

const FOCUS = onBoard<Ask>('hero', 'shift', 'land', 'drop', 'smite', 'victim');

/** An attack is put away once a prompt no longer offers it. */
function useDisarming(): void {
  const advice = useDungeon((shown) => shown.advice);
  useEffect(() => {
    const { armed } = useSelection.getState();
    if (advice && !advice.attacks.some(({ card }) => card === armed)) useSelection.setState({ armed: null });
  }, [advice]);
}

export function Hud() {
  usePromptFocus(FOCUS);
  useEventSounds(soundOf);
  useDisarming();
  // A lesson lies where the log would, and speaks of what it tells.
  const learning = useDungeon(({ lesson }) => Boolean(lesson));
  const log = (
    <div className={styles.log}>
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
      sheet={
        <div className={styles.sheet}>
          <Party />
          <Die />
        </div>
      }
      actions={null}
      hand={<Hand />}
    />
  );
}
