import { useAnnouncing } from '#renderer/play/Announcements.tsx';
import { onBoard, usePromptFocus } from '#renderer/play/focus.ts';
import { Layout } from '#renderer/play/Layout.tsx';
import { GameLog } from '#renderer/play/log/GameLog.tsx';
import { Recap } from '#renderer/play/log/Recap.tsx';
import { useEventSounds } from '#renderer/play/pace.ts';
import { TopBar } from '#renderer/play/TopBar.tsx';
import { useSound } from '#renderer/table/sound.ts';
import type { Ask } from '#shared/games/realm/actions.ts';
import { Controls } from './board/Board.tsx';
import { DicePanel } from './dice/DicePanel.tsx';
import { FightPanel } from './fight/FightPanel.tsx';
import { GoalRow } from './goal/Journey.tsx';
import { useJourneyPlanning } from './goal/journeys.ts';
import styles from './Hud.module.css';
import { RealmHint } from './hint/RealmHint.tsx';
import { narrator, resultNarrator } from './log/narrator.tsx';
import { soundOf } from './pace.ts';
import { Actions } from './panels/Actions.tsx';
import { Centre } from './panels/Centre.tsx';
import { Hand } from './panels/Hand.tsx';
import { OwnCards } from './panels/OwnCards.tsx';
import { Plates } from './panels/Plates.tsx';
import { Prompt } from './panels/Prompt.tsx';
import { Quests } from './panels/Quests.tsx';
import { Sheet } from './panels/Sheet.tsx';
import { TimeTrack } from './panels/TimeTrack.tsx';
import { Tools } from './panels/Tools.tsx';
import { useRealm, useView } from './state.ts';

const DONE = '[data-choice="done"]';

/** A fight places the focus itself. */
const FOCUS = {
  ...onBoard<Ask>('start', 'move', 'freeMove', 'travel', 'rout', 'wakeGem', 'chooseMarker', 'retreat'),
  rest: DONE,
  strike: DONE,
  sell: DONE,
  discard: '[data-choice="spare"]',
  explore: '[data-choice="tier"]',
  test: '[data-choice="exert"]',
  answer: DONE,
  combat: null,
  block: null,
  counter: null,
  flipOwn: null,
  recastOwn: null,
  restore: null,
  flipFoe: null,
  recastFoe: null,
  removeFoe: null,
  nextRound: null,
  lend: null,
  front: null,
  exert: '[data-hand] [data-choice]',
} satisfies Partial<Record<Ask, string | null>>;

export function Hud() {
  usePromptFocus(FOCUS);
  useEventSounds(soundOf);
  useJourneyPlanning();
  const viewer = useRealm((shown) => shown.viewer);
  const ownRound = useView(({ turn, round }) => turn?.seat === viewer && round);
  useSound('turn', ownRound);
  // An announced card needs most of the right column.
  const crowded = useAnnouncing();
  return (
    <Layout
      bar={
        <TopBar tools={<Tools />}>
          <TimeTrack />
        </TopBar>
      }
      prompt={<Prompt />}
      hint={<RealmHint />}
      board={<Controls />}
      centre={
        <>
          <Centre />
          <FightPanel />
        </>
      }
      left={
        <>
          <Plates />
          <Quests />
          <GoalRow />
        </>
      }
      right={
        <>
          <Recap narrator={resultNarrator} className={styles.result} />
          <Recap narrator={narrator} className={styles.meanwhile} />
          <GameLog narrator={narrator} crowded={crowded} />
          <OwnCards crowded={crowded} />
        </>
      }
      sheet={<Sheet />}
      tray={<DicePanel />}
      actions={<Actions />}
      hand={<Hand />}
    />
  );
}
