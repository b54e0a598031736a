import type { Page } from '@playwright/test';

export interface Spot {
  x: number;
  y: number;
}

/** Gives the page a touch screen, whose events pass through Chromium's own recognition of gestures. */
export async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', spots: Spot[], time?: number) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: spots.map((spot, id) => ({ ...spot, id })),
      timestamp: time && time / 1000,
    });
  return {
    down: (...spots: Spot[]) => send('touchStart', spots),
    move: (...spots: Spot[]) => send('touchMove', spots),
    up: () => send('touchEnd', []),
    /** The events are sent at once and bear their time, so that a slow machine makes no long press of it. */
    tap: (spot: Spot, time = Date.now(), rolledTo?: Spot) =>
      Promise.all([
        send('touchStart', [spot], time),
        rolledTo && send('touchMove', [rolledTo], time),
        send('touchEnd', [], time + 1),
      ]),
  };
}
