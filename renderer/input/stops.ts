// The places where the focus can stop, read from the page itself.
import { frontDialog } from '#renderer/keys.ts';

const FOCUSABLE = ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [inert] *)';
/** The arrows reach these in a group that is one stop for Tab. */
const MEMBER = 'button, input, [role="tab"], [role="option"]';

/** The dialog in front, or else the page. */
export const focusScope = (): Element => frontDialog() ?? document.body;

const focusables = (scope: Element) =>
  [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.checkVisibility({ visibilityProperty: true }));

/** Where Tab stops, in its order. */
export const tabStops = (): HTMLElement[] => focusables(focusScope()).filter(({ tabIndex }) => tabIndex >= 0);

/** What is seen of a control. The input of a switch, a radio button or a slider is hidden, in a label or a group that is drawn. */
export const faceOf = (control: Element): Element =>
  (control.matches('input:not(:read-write)') && control.closest('label, [role="group"]')) || control;

export interface Stop {
  control: HTMLElement;
  box: DOMRect;
}

/** Where Tab or the arrows stop. */
export const stopsIn = (scope: Element): Stop[] =>
  focusables(scope)
    .filter((control) => control.tabIndex >= 0 || control.matches(MEMBER))
    .map((control) => ({ control, box: faceOf(control).getBoundingClientRect() }))
    // The library hides a button of one pixel in each dialog, for screen readers.
    .filter(({ control, box }) => box.width > 1 && box.height > 1 && !control.closest('[aria-hidden="true"]'));

export function focused(): HTMLElement | undefined {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement !== document.body ? activeElement : undefined;
}
