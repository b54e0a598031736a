import type { BattleAction, BattlePrompt } from './actions.ts';
import type { BattleAdvice } from './advice.ts';
import type { BattleContent, BattleOptions } from './content.ts';
import type { BattleEvent } from './events.ts';
import type { BattleView } from './view.ts';

export interface Battle {
  content: BattleContent;
  options: BattleOptions;
  prompt: BattlePrompt;
  action: BattleAction;
  event: BattleEvent;
  view: BattleView;
  advice: BattleAdvice;
}
