import { onBoard, usePromptFocus } from '#renderer/play/focus.ts';
import { Layout } from '#renderer/play/Layout.tsx';
import { GameLog } from '#renderer/play/log/GameLog.tsx';
import { Recap } from '#renderer/play/log/Recap.tsx';
import { useEventSounds } from '#renderer/play/pace.ts';
import { useSound } from '#renderer/table/sound.ts';
import type { Ask } from '#shared/games/arena/actions.ts';
import { Controls } from './board/Board.tsx';
import { Throws } from './dice/Throws.tsx';
import { ArenaHint } from './hint/ArenaHint.tsx';
import { narrator } from './log/narrator.tsx';
import { soundOf } from './pace.ts';
import { Actions } from './panels/Actions.tsx';
import { Bar } from './panels/Bar.tsx';
import { Centre } from './panels/Centre.tsx';
import { Objectives, PowerCards } from './panels/Hand.tsx';
import { Prompt } from './panels/Prompt.tsx';
import { Warbands } from './panels/Warbands.tsx';
import { useArena } from './state.ts';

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
  useEventSounds(soundOf);
  const activating = useArena(({ decision, viewer }) => decision?.seat === viewer && decision.prompt.ask === 'activate');
  useSound('turn', activating);
  // A lesson lies where the dice push the log.
  const learning = useArena(({ lesson }) => Boolean(lesson));
  return (
    <Layout
      bar={<Bar />}
      prompt={<Prompt />}
      hint={<ArenaHint />}
      board={<Controls />}
      centre={<Centre />}
      left={
        <>
          <Warbands />
          <Recap narrator={narrator} />
          {learning && <GameLog narrator={narrator} />}
        </>
      }
      right={
        <>
          <Throws />
          {!learning && <GameLog narrator={narrator} />}
        </>
      }
      sheet={<Objectives />}
      actions={<Actions />}
      hand={<PowerCards />}
    />
  );
}
