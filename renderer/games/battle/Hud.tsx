import { useEffect } from 'react';
import { onBoard, usePromptFocus } from '#renderer/play/focus.ts';
import { Layout } from '#renderer/play/Layout.tsx';
import { GameLog } from '#renderer/play/log/GameLog.tsx';
import { useEventSounds } from '#renderer/play/pace.ts';
import type { Ask } from '#shared/games/battle/actions.ts';
import { Controls } from './board/Board.tsx';
import { plansLeft } from './board/plans.ts';
import { BattleHint } from './hint/BattleHint.tsx';
import { narrator } from './log/narrator.tsx';
import { soundOf } from './pace.ts';
import { Actions } from './panels/Actions.tsx';
import { Bar } from './panels/Bar.tsx';
import { Centre } from './panels/Centre.tsx';
import { CommandHand, LoreHand } from './panels/Hands.tsx';
import { Plates } from './panels/Plates.tsx';
import { Prompt } from './panels/Prompt.tsx';
import { battleNow, useBattle, useSelection, useView } from './state.ts';

const DIE = '[data-choice="die"]';

const FOCUS = {
  ...onBoard<Ask>(
    'deploy',
    'graveyard',
    'ford',
    'order',
    'move',
    'compel',
    'attack',
    'shift',
    'strike',
    'rise',
    'pick',
    'assault',
  ),
  reroll: DIE,
  commit: DIE,
} satisfies Partial<Record<Ask, string>>;

/** Apart from the panels, which need not be drawn again for each prompt and event. */
function PromptEffects() {
  const seat = useView(({ turn }) => turn?.seat);
  const decision = useBattle((shown) => shown.decision);
  // What was picked, planned or pointed at belongs to one turn.
  useEffect(() => () => useSelection.setState(useSelection.getInitialState()), [seat]);
  useEffect(() => {
    if (!decision?.actions.length) return;
    const { view, canRedo } = battleNow();
    useSelection.setState(({ plans, declined }) => ({
      plans: plansLeft(plans, view.units, decision, canRedo),
      declined: decision.prompt.ask === 'commit' ? declined : [],
    }));
  }, [decision]);
  usePromptFocus(FOCUS);
  useEventSounds(soundOf);
  return null;
}

export function Hud() {
  return (
    <>
      <Layout
        bar={<Bar />}
        prompt={<Prompt />}
        hint={<BattleHint />}
        board={<Controls />}
        centre={<Centre />}
        left={<Plates />}
        right={<GameLog narrator={narrator} />}
        sheet={<LoreHand />}
        actions={<Actions />}
        hand={<CommandHand />}
      />
      <PromptEffects />
    </>
  );
}
