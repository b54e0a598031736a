import { useEffect, useRef } from 'react';
import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog } from '#renderer/keys.ts';
import { usePlayback } from './playback.ts';

/** In the order in which they are tried. */
const LIKELY = ['[data-stage] [data-choice]', '[data-first][data-choice]', '[data-prompt] [data-choice]', '[data-prompt]'];

/** The place on the board at which Tab stops. */
const FIRST_HEX = '[data-hex][tabindex="0"]';

export const focusBoard = () => focusOn(document.querySelector<HTMLElement>(FIRST_HEX));

/** For `usePromptFocus`: these asks are answered on the board. */
export const onBoard = <Ask extends string>(...asks: Ask[]) => Object.fromEntries(asks.map((ask) => [ask, FIRST_HEX]));

/**
 * At each of the viewer's prompts, puts the focus on a likely choice; a prompt that is asked again leaves it be.
 * `special` gives, by ask, a selector to try first, or null where a panel places the focus itself.
 */
export function usePromptFocus(special: Readonly<Record<string, string | null>>): void {
  const decision = usePlayback(({ shown }) => shown?.decision);
  const last = useRef<string>(undefined);
  useEffect(() => {
    if (!decision) return;
    const { ask } = decision.prompt;
    const again = last.current === ask;
    last.current = ask;
    const first = special[ask];
    if (decision.actions.length === 0 || first === null) return;
    // After the other panels' effects.
    const timer = setTimeout(() => {
      if (frontDialog() || (again && document.activeElement !== document.body)) return;
      const found = (first ? [first, ...LIKELY] : LIKELY).map((selector) => document.querySelector<HTMLElement>(selector));
      focusOn(found.find(Boolean));
    });
    return () => clearTimeout(timer);
  }, [decision, special]);
}
