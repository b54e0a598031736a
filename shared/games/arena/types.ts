import type { ArenaAction, ArenaPrompt } from './actions.ts';
import type { ArenaAdvice } from './advice.ts';
import type { ArenaContent, ArenaOptions } from './content.ts';
import type { ArenaEvent } from './events.ts';
import type { ArenaView } from './view.ts';

export interface Arena {
  content: ArenaContent;
  options: ArenaOptions;
  prompt: ArenaPrompt;
  action: ArenaAction;
  event: ArenaEvent;
  view: ArenaView;
  advice: ArenaAdvice;
}

/** A34: what decided the match. */
export const ENDINGS = ['glory', 'fighters', 'objectives', 'draw'] as const;
