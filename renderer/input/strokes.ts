// Keys that are sent by script. The browser gives them no effect of its own, so what it does for a real key is done here.
import { flushSync } from 'react-dom';
import { focusOn } from '#renderer/hud/focus.ts';
import { frontDialog } from '#renderer/keys.ts';
import { ARROWS, nearestBoxToward } from './arrowKeys.ts';
import { inView, scrollerOf, scrollStep } from './scrolling.ts';
import { faceOf, focused, focusScope, stopsIn, tabStops } from './stops.ts';

/** Sends a key down and up, with `usual` between unless the page prevents it. It says whether the page did. */
function send(key: string, init: KeyboardEventInit = {}, usual?: () => void, target?: Element): boolean {
  // Drawn at once, so that the caller sees where the focus has gone.
  const dispatch = (type: string) =>
    flushSync(() =>
      (target ?? focused() ?? document.body).dispatchEvent(
        new KeyboardEvent(type, { key, bubbles: true, cancelable: true, ...init }),
      ),
    );
  const prevented = !dispatch('keydown');
  if (!prevented) usual?.();
  dispatch('keyup');
  return prevented;
}

/** The library shows the focus, and explains what has it, only once it has seen a key. */
export const showFocus = (): void =>
  void document.body.dispatchEvent(new KeyboardEvent('keyup', { key: 'Unidentified', bubbles: true }));

function visit(control: HTMLElement): void {
  faceOf(control).scrollIntoView({ block: 'nearest', inline: 'nearest' });
  focusOn(control, true);
}

function tab(backward: boolean): void {
  const from = focused() ?? document.body;
  const stops = backward ? tabStops().toReversed() : tabStops();
  const way = backward ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  (stops.find((stop) => from.compareDocumentPosition(stop) & way) ?? stops[0])?.focus();
}

function enter(): void {
  const control = focused();
  if (control instanceof HTMLInputElement && control.matches(':read-write')) control.form?.requestSubmit();
  else control?.click();
}

/** Goes to the nearest control that way. What scrolls is gone through to its end first. */
function leave(from: HTMLElement, direction: { x: number; y: number }): void {
  const box = faceOf(from).getBoundingClientRect();
  const scroller = scrollerOf(from.parentElement);
  const inside = scroller && direction.y ? nearestBoxToward(box, direction, stopsIn(scroller)) : undefined;
  if (
    !inside &&
    scroller &&
    direction.y &&
    scrollStep(scroller, direction.y) &&
    inView(from, faceOf(from).getBoundingClientRect())
  )
    return;
  const others = () => stopsIn(focusScope()).filter((stop) => inView(stop.control, stop.box));
  const next = inside ?? nearestBoxToward(box, direction, others());
  if (next) visit(next.control);
}

/** An arrow does what it does on the keyboard. Where that is nothing, it goes on to the next control on the screen. */
function arrow(key: string, direction: { x: number; y: number }, repeat: boolean): void {
  const from = focused();
  if (!from) return;
  if (from.matches('[type="range"]') && direction.x) return void send(key, { repeat });
  if (direction.y && scrollerOf(from) === from && scrollStep(from, direction.y)) return;
  // In these an arrow would change the value, with no way past; and in a hand it would stop at the switch under each card.
  if (!from.matches('[type="range"], [type="radio"], [role="tab"], [data-hand] *')) {
    const ownArrows = send(key, { repeat });
    // A held arrow stops at the end of a row, or at the edge of the board.
    if (focused() !== from || (ownArrows && repeat)) return;
  }
  leave(from, direction);
}

/** Presses a key, named as `keyOf` names it, and says whether it was heeded. */
export function strike(key: string, repeat = false): boolean {
  const direction = ARROWS[key];
  if (direction) arrow(key, direction, repeat);
  else if (key.endsWith('Tab')) send('Tab', { shiftKey: key !== 'Tab' }, () => tab(key !== 'Tab'));
  else if (key === 'Enter') send(key, {}, enter);
  // An open tooltip takes the first Escape, which is meant for the dialog.
  else if (key === 'Escape' && frontDialog() && document.querySelector('[role="tooltip"]')) return send(key) || send(key);
  else if (key === 'Escape') return send(key);
  // A shortcut is not for the control that has the focus, which might take it for typing.
  else return send(key, {}, undefined, document.body);
  return true;
}
