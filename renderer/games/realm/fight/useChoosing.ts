import { useMemo, useState } from 'react';
import { useRealm } from '../state.ts';
import { type Draft, FIGHT_ASKS, firstDraft, type Question } from './draft.ts';

export interface Choosing {
  question: Question;
  draft: Draft;
  redraft(draft: Draft): void;
}

/** The viewer's choice in a fight, begun afresh at each prompt; null when there is none to make. */
export function useChoosing(): Choosing | null {
  const { decision, advice, view } = useRealm((shown) => shown);
  const { fight } = view;
  const question = useMemo((): Question | null => {
    if (!fight || !decision?.actions.length || !FIGHT_ASKS.includes(decision.prompt.ask)) return null;
    return { decision, advice, fight, side: decision.prompt.side ?? 0 };
  }, [decision, advice, fight]);
  const [changed, setChanged] = useState<{ question: Question; draft: Draft } | null>(null);
  if (!question) return null;
  const draft = changed?.question === question ? changed.draft : firstDraft(question);
  return { question, draft, redraft: (next) => setChanged({ question, draft: next }) };
}
