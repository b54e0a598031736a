import type { DungeonAction, DungeonPrompt } from './actions';
import type { DungeonAdvice } from './advice';
import type { DungeonContent, DungeonOptions } from './content';
import type { DungeonEvent } from './events';
import type { DungeonView } from './view';

export interface Dungeon {
  content: DungeonContent;
  options: DungeonOptions;
  prompt: DungeonPrompt;
  action: DungeonAction;
  event: DungeonEvent;
  view: DungeonView;
  advice: DungeonAdvice;
}
