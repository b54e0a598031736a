import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog } from '#renderer/keys.ts';
import { inView } from './scrolling.ts';
import { faceOf, focused, focusScope, stopsIn, tabStops } from './stops.ts';

/** In milliseconds. A screen that places the focus itself has done so by then. */
const GRACE = 120;

/** Makes a function that brings back the focus if it has been lost for a moment, or `atOnce`, and says whether it did. */
export function focusKeeper(home: () => HTMLElement | undefined): (atOnce?: boolean) => boolean {
  let last: { control: HTMLElement; scope: Element; box: DOMRect } | undefined;
  let seenAt = 0;

  /** In a dialog that has just opened, the first control after the one that closes it. */
  function replacement(): HTMLElement | undefined {
    const scope = focusScope();
    if (last?.scope !== scope) return tabStops().find((stop) => !stop.matches('[data-close]')) ?? tabStops()[0];
    const { x, y } = last.box;
    const gap = (box: DOMRect) => Math.hypot(box.x - x, box.y - y);
    const stops = stopsIn(scope).filter(({ control, box }) => inView(control, box));
    return stops.toSorted((a, b) => gap(a.box) - gap(b.box))[0]?.control;
  }

  return (atOnce = false) => {
    const control = focused();
    // A dialog itself shows no focus.
    if (control && !control.matches('[role$="dialog"]')) {
      seenAt = performance.now();
      if (control !== last?.control) last = { control, scope: focusScope(), box: faceOf(control).getBoundingClientRect() };
      return false;
    }
    if (!atOnce && performance.now() - seenAt < GRACE) return false;
    seenAt = performance.now();
    focusOn((frontDialog() ? undefined : home()) ?? replacement());
    return true;
  };
}
