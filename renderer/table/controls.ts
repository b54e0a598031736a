import { FINGER_SLOP } from '#renderer/input/longPress.ts';
import { keyFor } from '#renderer/keys.ts';
import { orbit, pan, toGround, toggleView, zoom } from './camera.ts';

/** A place on the screen, in CSS pixels. */
export interface Pixel {
  x: number;
  y: number;
}

/** What the pointer does on the table when it is not moving the camera. */
export interface Pointing {
  /** Null once the pointer has left the table, and during a drag. */
  hover(at: Pixel | null): void;
  click(at: Pixel): void;
}

/** A press that travels farther than this, in pixels, is a drag and never a click. */
const SLOP = { mouse: 5, finger: FINGER_SLOP };
const STEP = 90;
/** In radians. Fingers twist a little in any pinch, which must not turn the table. */
const TWIST = 0.3;

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => pan(-STEP, 0),
  ArrowRight: () => pan(STEP, 0),
  ArrowUp: () => pan(0, -STEP),
  ArrowDown: () => pan(0, STEP),
  ',': () => orbit(-Math.PI / 12, 0),
  '.': () => orbit(Math.PI / 12, 0),
  PageUp: () => orbit(0, 0.12),
  PageDown: () => orbit(0, -0.12),
  '+': () => zoom(0.8),
  '=': () => zoom(0.8),
  '-': () => zoom(1.25),
  Home: toggleView,
};

function onKey(event: KeyboardEvent): void {
  const key = keyFor(event) ?? '';
  const move = KEYS[key];
  if (!move || event.defaultPrevented) return;
  const focused = event.target instanceof HTMLElement && event.target !== document.body ? event.target : null;
  if (focused?.closest('[role="menu"], [role="listbox"]')) return;
  // The keys that scroll and move the focus are left to whatever has it, unless Shift is held.
  if (focused && key.length > 1 && !event.shiftKey && (key.startsWith('Arrow') || focused.tagName !== 'BUTTON')) return;
  event.preventDefault();
  move();
}

/** Two fingers carry the table along with the point between them, and zoom about it. */
function pinch(from: Pixel, to: Pixel, other: Pixel): void {
  const gap = ({ x, y }: Pixel) => Math.max(1, Math.hypot(x - other.x, y - other.y));
  pan((from.x - to.x) / 2, (from.y - to.y) / 2);
  zoom(gap(from) / gap(to), toGround((to.x + other.x) / 2, (to.y + other.y) / 2));
}

/** How far a finger has gone clockwise round another. */
function twistOf(from: Pixel, to: Pixel, other: Pixel): number {
  const [a, b] = [from, to].map(({ x, y }) => Math.atan2(y - other.y, x - other.x)) as [number, number];
  return Math.atan2(Math.sin(b - a), Math.cos(b - a));
}

/** The left button or a finger pans; the other buttons, Shift or three fingers orbit; the wheel or a pinch zooms. Listens until `signal` aborts. */
export function listen(canvas: HTMLElement, pointing: Pointing, signal: AbortSignal): void {
  /** Where each pointer that is down last moved the camera from. */
  const presses = new Map<number, Pixel>();
  let dragged = false;
  let twisted = 0;
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, run: (event: HTMLElementEventMap[Name]) => void) =>
    canvas.addEventListener(name, run, { signal, passive: true });

  on('pointerdown', ({ x, y, pointerId }) => {
    presses.set(pointerId, { x, y });
    // A second finger is never a tap.
    dragged = presses.size > 1;
    twisted = 0;
    canvas.setPointerCapture(pointerId);
  });
  on('pointermove', ({ x, y, pointerId, pointerType, buttons, shiftKey }) => {
    const press = presses.get(pointerId);
    if (!press) return pointing.hover({ x, y });
    const [right, down] = [x - press.x, y - press.y];
    if (!dragged && Math.hypot(right, down) <= (pointerType === 'mouse' ? SLOP.mouse : SLOP.finger)) return;
    dragged = true;
    presses.set(pointerId, { x, y });
    pointing.hover(null);
    canvas.style.cursor = 'grabbing';
    const other = [...presses].find(([id]) => id !== pointerId)?.[1];
    if (presses.size > 2) orbit(-right / 660, down / 900);
    else if (other) {
      pinch(press, { x, y }, other);
      const twist = twistOf(press, { x, y }, other);
      if (Math.abs(twisted) > TWIST) orbit(twist, 0);
      else twisted += twist;
    } else if (buttons === 1 && !shiftKey) pan(-right, -down);
    else orbit(-right / 220, down / 300);
  });
  on('pointerup', ({ x, y, pointerId, button }) => {
    if (presses.has(pointerId) && !dragged && button === 0) pointing.click({ x, y });
  });
  on('lostpointercapture', ({ pointerId }) => {
    if (dragged) canvas.style.cursor = '';
    presses.delete(pointerId);
  });
  on('pointerleave', () => pointing.hover(null));
  on('wheel', ({ x, y, deltaY, ctrlKey }) => {
    pointing.hover(null);
    // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl.
    zoom(Math.exp(deltaY / (ctrlKey ? 120 : 700)), toGround(x, y));
  });
  window.addEventListener('keydown', onKey, { signal });
}
