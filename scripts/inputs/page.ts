// These functions are sent to the page as text, so each uses nothing outside itself.

/** Nothing is drawn or animated, which is most of the cost where there is no GPU. Layout and hit testing are unchanged. */
export function drawNothing(): void {
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const)
    WebGL2RenderingContext.prototype[name] = () => {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html:not([data-pictured]) { opacity: 0 }
    *, ::before, ::after { transition: none !important; animation-duration: 0s !important; animation-delay: 0s !important }`);
  document.adoptedStyleSheets = [sheet];
}

/** Waits until the person is asked or the game is over. */
export async function prompted(): Promise<void> {
  const asked = () => document.querySelector('[data-prompt="own"], [data-prompt="over"]');
  if (asked()) return;
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('no prompt came')), 180_000);
    const observer = new MutationObserver(() => {
      if (!asked()) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-prompt'] });
  });
}

export interface Sighting {
  x: number;
  y: number;
  /** Otherwise the point is the middle of the first that exists, which is covered or out of the window. */
  inSight: boolean;
  onBoard: boolean;
}

/** A point at which a click reaches one of the selectors, once the page is at rest. It waits for one to exist. */
export async function sight(selectors: string[]): Promise<Sighting> {
  const frame = () => new Promise(requestAnimationFrame);
  const find = () => {
    const root = [...document.querySelectorAll('[role="dialog"], [role="alertdialog"]')].at(-1) ?? document;
    return selectors.flatMap((selector) => [...root.querySelectorAll<HTMLElement>(selector)]);
  };
  const places = () => JSON.stringify(find().map((each) => each.getBoundingClientRect()));
  const deadline = performance.now() + 20_000;
  // The canvas follows the panels a frame late, and may then move the camera.
  if (selectors.some((selector) => /data-(hex|ring)/.test(selector))) await frame();
  for (let last = '', now = places(); now === '[]' || now !== last; last = now, now = places()) {
    if (performance.now() > deadline) throw new Error(`nothing came to rest at ${selectors.join(' or ')}`);
    await frame();
  }

  /** A figure in front of a cell takes the click, so the board is asked which cell a point means. */
  const meansCell = async (button: HTMLElement, x: number, y: number) => {
    const canvas = document.elementFromPoint(x, y);
    if (!(canvas instanceof HTMLCanvasElement)) return false;
    canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y, pointerType: 'mouse' }));
    await Promise.resolve();
    // Open ground may have no tooltip, and then only the hand shows that it can be chosen.
    const meant = document.getElementById('board-tooltip')
      ? button.hasAttribute('aria-describedby')
      : canvas.style.cursor === 'pointer';
    canvas.dispatchEvent(new PointerEvent('pointerleave'));
    await Promise.resolve();
    return meant;
  };
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4];
  const spread = steps.flatMap((x) => steps.map((y) => [x, y] as const)).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  let hidden: Sighting | undefined;
  for (const element of find()) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + height / 2 };
    if (element.dataset.ring !== undefined)
      return { ...middle, inSight: document.elementFromPoint(middle.x, middle.y) instanceof HTMLCanvasElement, onBoard: true };
    const onBoard = element.dataset.hex !== undefined;
    for (const [across, down] of spread) {
      const x = Math.round(middle.x + across * (onBoard ? 6 : width / 9));
      const y = Math.round(middle.y + down * (onBoard ? 6 : height / 9));
      if (onBoard ? await meansCell(element, x, y) : element.contains(document.elementFromPoint(x, y)))
        return { x, y, inSight: true, onBoard };
    }
    hidden ??= { ...middle, inSight: false, onBoard };
  }
  if (!hidden) throw new Error(`${selectors.join(' or ')} is gone`);
  return hidden;
}

/** The point of the open table that is nearest to the middle of the window. */
export function openTable(): { x: number; y: number } {
  const points = Array.from({ length: 81 }, (_, index) => ({
    x: Math.round((innerWidth * ((index % 9) + 1)) / 10),
    y: Math.round((innerHeight * (Math.floor(index / 9) + 1)) / 10),
  }));
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - innerWidth / 2, y - innerHeight / 2);
  const open = points.sort((a, b) => away(a) - away(b)).find(({ x, y }) => document.elementFromPoint(x, y)?.tagName === 'CANVAS');
  if (!open) throw new Error('panels cover the whole table');
  return open;
}
