// Keeps a press that was meant for one prompt from answering the next. A prompt is also a new screen, or a dialog that opens or closes.
import { isTyping, keyOf } from '#renderer/keys.ts';

/** In milliseconds. No double click is this slow, so a player who is still clicking at a prompt so old means it. */
const SETTLED = 1000;
/** A second tap this soon after the first has ended, in milliseconds, and this near, in pixels, makes a double tap. */
const DOUBLE_TAP = { gap: 300, reach: 24 };
/** The keys that choose or cancel. The others move the focus or the camera, and may be held through a change of prompt. */
const ANSWERING = /^(Enter|Escape| |[A-Z\d])$/;

export interface Press {
  began: number;
  /** When the first press began, of a double click or a longer run. */
  first: number;
}

let promptAt = Number.NEGATIVE_INFINITY;

/** Call it as a new question is put to the player. */
export function notePrompt(): void {
  promptAt = performance.now();
}

/** Times are those of the presses themselves, since a busy page hears of them late. */
export const isStray = ({ began, first }: Press): boolean => began < promptAt || (first < promptAt && began < promptAt + SETTLED);

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Lets go of the control that a pointer is down on, without pressing it. */
export function cancelPress({ target, pointerId, pointerType }: PointerEvent): void {
  target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, pointerId, pointerType }));
}

/** A control within `data-repeats` means the same at every prompt, as Undo does. */
const repeats = ({ target }: Event) => target instanceof Element && target.closest('[data-repeats]') !== null;

function guardPointers(): void {
  let press: (Press & { touch: boolean; earlier: number }) | undefined;
  let lifted: PointerEvent | undefined;
  const stray = (event: Event) => press !== undefined && isStray(press) && !repeats(event);
  const on = <Name extends keyof WindowEventMap>(name: Name, run: (event: WindowEventMap[Name]) => void) =>
    addEventListener(name, run, true);

  on('pointerdown', ({ timeStamp: began, pointerType, x, y }) => {
    const touch = pointerType !== 'mouse';
    const earlier = press?.first ?? began;
    const again =
      touch && lifted && began - lifted.timeStamp < DOUBLE_TAP.gap && Math.hypot(x - lifted.x, y - lifted.y) < DOUBLE_TAP.reach;
    press = { began, first: again ? earlier : began, touch, earlier };
  });
  // Only this event carries the system's own count of clicks.
  on('mousedown', (event) => {
    if (press && !press.touch && event.detail > 1) press.first = press.earlier;
    // The focus stays where the prompt has put it.
    if (stray(event)) event.preventDefault();
  });
  on('pointerup', (event) => {
    lifted = event;
    if (!stray(event)) return;
    swallow(event);
    cancelPress(event);
  });
  // A click that a key has made counts none.
  on('click', (event) => event.detail > 0 && stray(event) && swallow(event));
}

function guardKeys(): void {
  const downAt = new Map<string, number>();
  const stray = (event: KeyboardEvent) => {
    const key = keyOf(event) ?? '';
    if (!ANSWERING.test(key) || (key.length === 1 && isTyping())) return false;
    const began = downAt.get(event.code) ?? event.timeStamp;
    return isStray({ began, first: began }) && !repeats(event);
  };
  const down = (event: KeyboardEvent) => {
    if (!event.repeat) downAt.set(event.code, event.timeStamp);
    if (stray(event)) swallow(event);
  };
  const up = (event: KeyboardEvent) => {
    const late = stray(event);
    downAt.delete(event.code);
    if (!late) return;
    swallow(event);
    // A button is pressed as its key comes up. If the key comes up elsewhere, it lets go instead.
    document.body.dispatchEvent(new KeyboardEvent('keyup', { key: event.key, code: event.code, bubbles: true }));
  };
  addEventListener('keydown', down, true);
  addEventListener('keyup', up, true);
}

/** Call it before anything that answers a press listens to the window. */
export function guardPrompts(): void {
  guardPointers();
  guardKeys();
}
