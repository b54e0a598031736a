import type { DungeonAction, DungeonPrompt } from './actions.ts';
import type { DungeonAdvice } from './advice.ts';
import type { DungeonContent, DungeonOptions } from './content.ts';
import type { DungeonEvent } from './events.ts';
import type { DungeonView } from './view.ts';

export interface Dungeon {
  content: DungeonContent;
  options: DungeonOptions;
  prompt: DungeonPrompt;
  action: DungeonAction;
  event: DungeonEvent;
  view: DungeonView;
  advice: DungeonAdvice;
}
