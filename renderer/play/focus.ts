import { useEffect, useRef } from 'react';
import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog } from '#renderer/keys.ts';
import { usePlayback } from './playback.ts';

const PROMPT = '[data-prompt]';
/** In the order in which they are tried. */
const LIKELY = ['[data-stage] [data-choice]', '[data-first][data-choice]', '[data-prompt] [data-choice]', PROMPT] as const;

/** The place on the board at which Tab stops. */
const FIRST_HEX = '[data-hex][tabindex="0"]';

export const focusBoard = () => focusOn(document.querySelector<HTMLElement>(FIRST_HEX));

const firstOf = (selectors: string[]) =>
  selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean) ?? undefined;

/** Where the focus belongs at a table: on a likely choice or, while there is none, on the prompt line. */
export const likelyChoice = () =>
  firstOf(document.querySelector('[data-prompt="own"]') ? [LIKELY[0], FIRST_HEX, ...LIKELY] : [PROMPT]);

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
      if (frontDialog() || (again && !document.activeElement?.matches(`body, ${PROMPT}`))) return;
      focusOn(firstOf(first ? [first, ...LIKELY] : [...LIKELY]));
    });
    return () => clearTimeout(timer);
  }, [decision, special]);
}
