import { orbit, pan, resetView, toGround, zoom } from './camera';

/** What the pointer does on the table when it is not moving the camera. Positions are in CSS pixels. */
export interface Pointing {
  /** Null once the pointer has left the table, and during a drag. */
  hover(at: { x: number; y: number } | null): void;
  click(at: { x: number; y: number }): void;
}

/** A press that travels farther than this, in pixels, is a drag and never a click. */
const SLOP = 5;
const STEP = 90;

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
  Home: resetView,
};

function onKey(event: KeyboardEvent): void {
  const move = KEYS[event.key];
  if (!move || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = event.target instanceof HTMLElement && event.target !== document.body ? event.target : null;
  if (focused?.closest('input, textarea, [role="dialog"], [role="alertdialog"], [role="menu"], [role="listbox"]')) return;
  // The keys that scroll and move the focus are left to whatever has it, unless Shift is held.
  if (focused && event.key.length > 1 && !event.shiftKey && (event.key.startsWith('Arrow') || focused.tagName !== 'BUTTON'))
    return;
  event.preventDefault();
  move();
}

/** The left button pans; the others, or Shift, orbit; the wheel zooms. Listens until `signal` aborts. */
export function listen(canvas: HTMLElement, pointing: Pointing, signal: AbortSignal): void {
  let press: { x: number; y: number; dragged: boolean } | null = null;
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, run: (event: HTMLElementEventMap[Name]) => void) =>
    canvas.addEventListener(name, run, { signal, passive: true });

  on('pointerdown', ({ x, y, pointerId }) => {
    press = { x, y, dragged: false };
    canvas.setPointerCapture(pointerId);
  });
  on('pointermove', ({ x, y, buttons, shiftKey }) => {
    if (!press) return pointing.hover({ x, y });
    const [right, down] = [x - press.x, y - press.y];
    if (!press.dragged && Math.hypot(right, down) <= SLOP) return;
    press = { x, y, dragged: true };
    pointing.hover(null);
    canvas.style.cursor = 'grabbing';
    if (buttons === 1 && !shiftKey) pan(-right, -down);
    else orbit(-right / 220, down / 300);
  });
  on('pointerup', ({ x, y, button }) => {
    if (press && !press.dragged && button === 0) pointing.click({ x, y });
  });
  on('lostpointercapture', () => {
    if (press?.dragged) canvas.style.cursor = '';
    press = null;
  });
  on('pointerleave', () => pointing.hover(null));
  on('wheel', ({ x, y, deltaY, ctrlKey }) => {
    pointing.hover(null);
    // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl.
    zoom(Math.exp(deltaY / (ctrlKey ? 120 : 700)), toGround(x, y));
  });
  window.addEventListener('keydown', onKey, { signal });
}
