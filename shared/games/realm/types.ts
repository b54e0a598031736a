import type { RealmAction, RealmPrompt } from './actions.ts';
import type { RealmAdvice } from './advice.ts';
import type { RealmContent, RealmOptions } from './content.ts';
import type { RealmEvent } from './events.ts';
import type { RealmView } from './view.ts';

export interface Realm {
  content: RealmContent;
  options: RealmOptions;
  prompt: RealmPrompt;
  action: RealmAction;
  event: RealmEvent;
  view: RealmView;
  advice: RealmAdvice;
}

/** The `ending` of an outcome: the villain is slain, it ends its march or outlasts Act II, or every hero has fallen in a last stand. */
export type Ending = 'slain' | 'razed' | 'fallen';
