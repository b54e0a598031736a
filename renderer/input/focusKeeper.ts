import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog } from '#renderer/keys.ts';
import { inView } from './scrolling.ts';
import { faceOf, focused, focusScope, type Stop, stopsIn, tabStops } from './stops.ts';

/** In milliseconds. A screen that places the focus itself has done so by then. */
const GRACE = 120;

/** Makes a function that brings back the focus if it has been lost for a moment, or `atOnce`, and says whether it did. */
export function focusKeeper(home: () => HTMLElement | undefined): (atOnce?: boolean) => boolean {
  /** Where it last was, in the page and in each dialog. */
  const places = new WeakMap<Element, Stop>();
  let held: HTMLElement | undefined;
  let seenAt = 0;

  /** Where it last was, or what is nearest to that. In a new dialog, the first control that does not close it. */
  function replacement(): HTMLElement | undefined {
    const scope = focusScope();
    const last = places.get(scope);
    if (!last) return tabStops().find((stop) => !stop.matches('[data-close]')) ?? tabStops()[0];
    if (last.control.checkVisibility({ visibilityProperty: true }) && !last.control.matches(':disabled')) return last.control;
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
      if (control !== held) places.set(focusScope(), { control, box: faceOf(control).getBoundingClientRect() });
      held = control;
      return false;
    }
    if (!atOnce && performance.now() - seenAt < GRACE) return false;
    seenAt = performance.now();
    focusOn((frontDialog() ? undefined : home()) ?? replacement());
    return true;
  };
}
