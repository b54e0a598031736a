// A finger cannot hover, so one that is held still stands in for the mouse. What it brings up stays until the next touch.
import { cancelPress, swallow } from './strays.ts';

/** In milliseconds. */
const HOLD = 400;
/** A finger that travels farther than this, in pixels, is dragging. */
export const FINGER_SLOP = 12;

/** A tap on these would do nothing, so it explains them too. */
function onlyExplains(target: EventTarget | null): boolean {
  const control = target instanceof Element && target.closest('button, [tabindex]');
  return control ? control.matches('[aria-disabled="true"], [role="img"]') || getComputedStyle(control).cursor === 'help' : false;
}

/** Hovers over what a finger is on, until the function that it returns is called. A pen, since the library ignores a mouse just after a touch. */
function hover({ x, y }: PointerEvent): () => void {
  const target = document.elementFromPoint(x, y);
  const send = (type: string, bubbles = true) =>
    target?.dispatchEvent(new PointerEvent(type, { bubbles, pointerType: 'pen', pointerId: -1, clientX: x, clientY: y }));
  // The library heeds a hover only if a pointer has moved.
  send('pointermove');
  send('pointerover');
  // The browser shows a `title` only to a real mouse. A control has a tooltip of its own.
  const titled = target?.closest('[title]:not(button *)');
  titled?.toggleAttribute('data-held', true);
  return () => {
    titled?.removeAttribute('data-held');
    send('pointerout');
    send('pointerleave', false);
  };
}

export function explainLongPresses(): void {
  /** The one finger that is down, while it is still. */
  let finger: PointerEvent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unhover: (() => void) | undefined;
  /** The last press explained, so the click that follows it is none. */
  let held = false;
  const on = <Name extends keyof WindowEventMap>(name: Name, run: (event: WindowEventMap[Name]) => void) =>
    addEventListener(name, (event) => event.isTrusted && run(event), true);

  function forget(): void {
    clearTimeout(timer);
    unhover?.();
    [finger, unhover] = [undefined, undefined];
  }

  on('pointerdown', (event) => {
    forget();
    held = false;
    if (event.pointerType === 'mouse' || !event.isPrimary) return;
    finger = event;
    timer = setTimeout(() => (unhover = hover(event)), HOLD);
  });
  on('pointermove', ({ x, y, pointerType, movementX, movementY }) => {
    if (finger ? Math.hypot(x - finger.x, y - finger.y) > FINGER_SLOP : pointerType === 'mouse' && (movementX || movementY))
      forget();
  });
  on('pointerup', (event) => {
    const down = finger;
    if (!down) return;
    // By the presses' own times, since a busy page hears of a tap's end late.
    held = event.timeStamp - down.timeStamp >= HOLD || onlyExplains(down.target);
    if (!held) return forget();
    clearTimeout(timer);
    finger = undefined;
    swallow(event);
    cancelPress(event);
    unhover ??= hover(down);
  });
  on('pointercancel', forget);
  // The finger's own leaving would put the explanation away.
  for (const name of ['pointerout', 'pointerleave'] as const)
    on(name, (event) => held && event.pointerType !== 'mouse' && swallow(event));
  for (const name of ['mousedown', 'click'] as const) on(name, (event) => held && event.detail > 0 && swallow(event));
  on('contextmenu', (event) => (finger || held) && event.preventDefault());
  on('keydown', forget);
}
