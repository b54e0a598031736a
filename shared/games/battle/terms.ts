import type { BattleAction, BattlePrompt } from './actions';
import type { BattleAdvice } from './advice';
import type { BattleContent, BattleOptions } from './content';
import type { BattleEvent } from './events';
import type { BattleView } from './view';

export interface Battle {
  content: BattleContent;
  options: BattleOptions;
  prompt: BattlePrompt;
  action: BattleAction;
  event: BattleEvent;
  view: BattleView;
  advice: BattleAdvice;
}
