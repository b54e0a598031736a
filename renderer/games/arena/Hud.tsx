import type { Ask } from '../../../shared/games/arena/actions';
import { onBoard, usePromptFocus } from '../../hud/focus';
import { Layout } from '../../hud/Layout';
import { HexControls } from './board/HexControls';
import { Throws } from './dice/Throws';
import { ArenaHint } from './hint/ArenaHint';
import { Chronicle, Recap } from './log/Chronicle';
import { Actions } from './panels/Actions';
import { Bar } from './panels/Bar';
import { Objectives, PowerCards } from './panels/Hand';
import { Prompt } from './panels/Prompt';
import { Stage } from './panels/Stage';
import { useSounds } from './panels/sounds';
import { Warbands } from './panels/Warbands';
import { useArena } from './state';

const FOCUS = onBoard<Ask>(
  'lay',
  'token',
  'lethal',
  'place',
  'activate',
  'move',
  'charge',
  'equip',
  'aim',
  'push',
  'recall',
  'freeAttack',
  'drive',
  'sweep',
  'caster',
);

export function Hud() {
  usePromptFocus(FOCUS);
  useSounds();
  // A lesson lies where the dice push the chronicle.
  const learning = useArena(({ lesson }) => Boolean(lesson));
  return (
    <Layout
      bar={<Bar />}
      prompt={<Prompt />}
      hint={<ArenaHint />}
      board={<HexControls />}
      stage={<Stage />}
      left={
        <>
          <Warbands />
          <Recap />
          {learning && <Chronicle />}
        </>
      }
      right={
        <>
          <Throws />
          {!learning && <Chronicle />}
        </>
      }
      sheet={<Objectives />}
      actions={<Actions />}
      hand={<PowerCards />}
    />
  );
}
