import type { Ask } from '../../../shared/games/realm/actions';
import { usePromptFocus } from '../../hud/focus';
import { Layout } from '../../hud/Layout';
import { TopBar } from '../../hud/TopBar';
import { HexControls } from './board/HexControls';
import { DicePanel } from './dice/DicePanel';
import { FightPanel } from './fight/FightPanel';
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

/** The map, the dice and the fight place the focus themselves. */
const FOCUSED_ELSEWHERE: Ask[] = [
  'start',
  'move',
  'freeMove',
  'travel',
  'wakeGem',
  'rest',
  'combat',
  'block',
  'counter',
  'flipOwn',
  'recastOwn',
  'restore',
  'flipFoe',
  'recastFoe',
  'removeFoe',
  'strike',
  'nextRound',
  'retreat',
];

export function Hud() {
  usePromptFocus(FOCUSED_ELSEWHERE);
  useSounds();
  return (
    <Layout
      bar={
        <TopBar tools={<Tools />}>
          <TimeTrack />
        </TopBar>
      }
      prompt={<Prompt />}
      table={
        <>
          <HexControls />
          <DicePanel />
          <FightPanel />
        </>
      }
      stage={<Stage />}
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
      actions={<Actions />}
      hand={<Hand />}
    />
  );
}
