import { useEffect, useRef } from 'react';
import { useSitting } from '../table/sitting';

/** In the order in which they are tried. */
const LIKELY = ['[data-stage] [data-choice]', '[data-first][data-choice]', '[data-prompt] [data-choice]', '[data-prompt]'];

/**
 * At each of the viewer's prompts, puts the focus on a likely choice, unless it is on one already.
 * `placed` names the prompts whose panels place it themselves.
 */
export function usePromptFocus(placed: readonly string[]): void {
  const decision = useSitting(({ shown }) => shown?.decision);
  const last = useRef<string>(undefined);
  useEffect(() => {
    if (!decision) return;
    const { ask } = decision.prompt;
    const again = last.current === ask;
    last.current = ask;
    if (!decision.actions.length) return;
    // After the other panels' effects.
    const timer = setTimeout(() => {
      const focused = document.activeElement;
      const lost = !focused || focused === document.body;
      if (document.querySelector('[role="dialog"]') || (!lost && (again || placed.includes(ask)))) return;
      const likely = LIKELY.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
      likely?.focus({ preventScroll: true });
    });
    return () => clearTimeout(timer);
  }, [decision, placed]);
}
