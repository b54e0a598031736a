import { useMemo, useState } from 'react';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { act, useRealm } from '../state.ts';
import { type Click, chosenIn, type Draft, FIGHT_ASKS, firstDraft, type Question } from './draft.ts';

export interface Choosing {
  question: Question;
  draft: Draft;
  redraft(draft: Draft): void;
  /** The action in hand or, with none, the one that the control under the pointer or the focus would send. */
  previewed: RealmAction | null;
  /** The handlers of a control that does this. */
  control(click: Click | null): { onPress(): void; onHoverChange(over: boolean): void; onFocusChange(on: boolean): void };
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
  const [aimed, setAimed] = useState<{ question: Question; action: RealmAction } | null>(null);
  if (!question) return null;
  const draft = changed?.question === question ? changed.draft : firstDraft(question);
  const redraft = (next: Draft) => setChanged({ question, draft: next });
  return {
    question,
    draft,
    redraft,
    previewed: chosenIn(draft) ?? (!draft && aimed?.question === question ? aimed.action : null),
    control(click) {
      const aim = (on: boolean) => setAimed(on && click && 'action' in click ? { question, action: click.action } : null);
      const onPress = () => click && ('action' in click ? act(click.action) : redraft(click.draft));
      return { onPress, onHoverChange: aim, onFocusChange: aim };
    },
  };
}
