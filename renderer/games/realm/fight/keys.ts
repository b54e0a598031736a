import { type KeyboardEvent, useEffect, useRef } from 'react';
import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog, keyOf } from '#renderer/keys.ts';
import type { Choosing } from './useChoosing.ts';

/** In the order in which they are tried. */
const LIKELY = [
  '[data-choice="confirm"]',
  '[data-target]',
  '[data-choice="fightOn"]',
  '[data-verb="attack"]',
  '[data-choice="token"]',
  '[data-choice]',
];
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Puts the focus on the likeliest choice at each prompt and as each action is begun; the arrows go round the others. */
export function useFightKeys(choosing: Choosing | null) {
  const ref = useRef<HTMLElement>(null);
  const question = choosing?.question;
  const draft = choosing?.draft;
  // Ticking another token of the same action leaves the focus where it is.
  const begun = draft?.kind === 'tokens' ? JSON.stringify(draft.options[0]) : draft?.token;

  useEffect(() => {
    if (!question || frontDialog()) return;
    const likely = () => LIKELY.map((selector) => ref.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    // A tray that has just appeared has yet to measure itself and lay out its tokens.
    const timer = setTimeout(() => focusOn(likely()));
    return () => clearTimeout(timer);
  }, [question, begun]);

  const onKeyDownCapture = (event: KeyboardEvent) => {
    const step = STEPS[keyOf(event.nativeEvent) ?? ''];
    const choices = [...(ref.current?.querySelectorAll<HTMLElement>('[data-choice]') ?? [])];
    if (!step || choices.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    choices.at((choices.indexOf(event.target as HTMLElement) + step) % choices.length)?.focus();
  };
  return { ref, onKeyDownCapture };
}
