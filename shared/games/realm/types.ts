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
