import { useEffect } from 'react';
import type { Ask } from '../../../shared/games/battle/actions';
import { onBoard, usePromptFocus } from '../../hud/focus';
import { Layout } from '../../hud/Layout';
import { HexControls } from './board/HexControls';
import { BattleHint } from './hint/BattleHint';
import { Chronicle } from './log/Chronicle';
import { useSounds } from './pace';
import { Bar } from './panels/Bar';
import { Desk } from './panels/Desk';
import { CommandHand, LoreHand } from './panels/Hands';
import { Plates } from './panels/Plates';
import { Prompt } from './panels/Prompt';
import { Stage } from './panels/Stage';
import { useAttention, useView } from './state';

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
function Attendant() {
  const seat = useView(({ turn }) => turn?.seat);
  // What was picked or pointed at belongs to one turn.
  useEffect(() => () => useAttention.setState({ selected: null, pointed: [], card: null, kind: null }), [seat]);
  usePromptFocus(FOCUS);
  useSounds();
  return null;
}

export function Hud() {
  return (
    <>
      <Layout
        bar={<Bar />}
        prompt={<Prompt />}
        hint={<BattleHint />}
        board={<HexControls />}
        stage={<Stage />}
        left={<Plates />}
        right={<Chronicle />}
        sheet={<LoreHand />}
        actions={<Desk />}
        hand={<CommandHand />}
      />
      <Attendant />
    </>
  );
}
