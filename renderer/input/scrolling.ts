import { frontDialog } from '#renderer/keys.ts';
import { focused } from './stops.ts';

const overflows = (element: Element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
const scrolls = (element: Element) => overflows(element) && /auto|scroll/.test(getComputedStyle(element).overflow);

/** The element itself if it scrolls, or else the nearest around it that does. */
export function scrollerOf(element: Element | null | undefined): Element | undefined {
  return element ? (scrolls(element) ? element : scrollerOf(element.parentElement)) : undefined;
}

/** What a player would expect to scroll: what has the focus or lies round it, or else the largest part of a dialog. */
export function scrollerOfFocus(): Element | undefined {
  const area = ({ clientWidth, clientHeight }: Element) => clientWidth * clientHeight;
  const parts = () => [...(frontDialog()?.querySelectorAll('*') ?? [])].filter(scrolls);
  return scrollerOf(focused()) ?? parts().toSorted((a, b) => area(b) - area(a))[0];
}

/** Scrolls a little up or down, and says whether there was more that way. */
export function scrollStep(scroller: Element, down: number): boolean {
  const before = scroller.scrollTop;
  scroller.scrollBy({ top: (down * scroller.clientHeight) / 4, behavior: 'instant' });
  return scroller.scrollTop !== before;
}

/** Whether any of a box is in the window, and in the part of its scroller that shows. */
export function inView(element: Element, box: DOMRect): boolean {
  const frame = scrollerOf(element.parentElement)?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  return box.bottom > frame.top && box.top < frame.bottom && box.right > frame.left && box.left < frame.right;
}
