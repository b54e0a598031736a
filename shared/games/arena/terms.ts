import type { ArenaAction, ArenaPrompt } from './actions';
import type { ArenaAdvice } from './advice';
import type { ArenaContent, ArenaOptions } from './content';
import type { ArenaEvent } from './events';
import type { ArenaView } from './view';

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
