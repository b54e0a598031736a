import type { Ask } from '../../../shared/games/realm/actions';
import { onBoard, usePromptFocus } from '../../hud/focus';
import { Layout } from '../../hud/Layout';
import { TopBar } from '../../hud/TopBar';
import { HexControls } from './board/HexControls';
import { DicePanel } from './dice/DicePanel';
import { FightPanel } from './fight/FightPanel';
import { RealmHint } from './hint/RealmHint';
import { Chronicle } from './log/Chronicle';
import { Recap } from './log/Recap';
import { Actions } from './panels/Actions';
import { Hand } from './panels/Hand';
import { Plates } from './panels/Plates';
import { Prompt } from './panels/Prompt';
import { Quests } from './panels/Quests';
import { Sheet } from './panels/Sheet';
import { Stage } from './panels/Stage';
import { useSounds } from './panels/sounds';
import { TimeTrack } from './panels/TimeTrack';
import { Tools } from './panels/Tools';

const DONE = '[data-choice="done"]';

/** A fight places the focus itself. */
const FOCUS = {
  ...onBoard<Ask>('start', 'move', 'freeMove', 'travel', 'wakeGem', 'retreat'),
  rest: DONE,
  strike: DONE,
  sell: DONE,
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
  exert: '[data-hand] [data-choice]',
} satisfies Partial<Record<Ask, string | null>>;

export function Hud() {
  usePromptFocus(FOCUS);
  useSounds();
  return (
    <Layout
      bar={
        <TopBar tools={<Tools />}>
          <TimeTrack />
        </TopBar>
      }
      prompt={<Prompt />}
      hint={<RealmHint />}
      board={<HexControls />}
      stage={
        <>
          <Stage />
          <FightPanel />
        </>
      }
      left={
        <>
          <Plates />
          <Quests />
        </>
      }
      right={
        <>
          <Recap />
          <Chronicle />
        </>
      }
      sheet={<Sheet />}
      tray={<DicePanel />}
      actions={<Actions />}
      hand={<Hand />}
    />
  );
}
