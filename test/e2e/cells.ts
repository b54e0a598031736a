import { expect, type Locator, type Page } from '@playwright/test';

/** Where a thing that is pinned to the board is seen, once the camera has placed it and stopped. */
const restingSpot = (pinned: Locator) =>
  pinned.evaluate(async (element) => {
    // No function is named here: under tsx, one would call a helper that the page lacks.
    let spot = { x: Number.NaN, y: Number.NaN };
    // The canvas follows the panels a frame late, and may then move the camera.
    for (let still = 0; still < 3; ) {
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = element.getBoundingClientRect();
      const before = spot;
      spot = { x: x + width / 2, y: y + height / 2 };
      still = before.x === spot.x && before.y === spot.y ? still + 1 : 0;
    }
    return { ...spot, clear: document.elementFromPoint(spot.x, spot.y)?.tagName === 'CANVAS' };
  });

/** From a cell's centre, in pixels: a figure in front of it, or a badge, may take the pointer there. */
const NUDGES = [0, 8, 16, 23].flatMap((reach) =>
  (reach ? [0, 1, 2, 3, 4, 5] : [0]).map(
    (turn) => [reach * Math.sin(turn * 1.047), -reach * 0.7 * Math.cos(turn * 1.047)] as const,
  ),
);

/** Moves the pointer to a cell, given its button or a mark on it. For one that is out of sight it shows the whole board, as a player would. */
export async function pointAt(page: Page, cell: Locator): Promise<void> {
  await expect(async () => {
    const { x, y, clear } = await restingSpot(cell);
    const wholeBoard = page.getByRole('toolbar').locator('[data-view="action"]');
    if (!clear && x > -1000 && (await wholeBoard.count()) > 0) await wholeBoard.click();
    expect(clear).toBe(true);
    const pointed = () =>
      cell.evaluate(
        async (element, at) => {
          await new Promise(requestAnimationFrame);
          const hand = getComputedStyle(document.elementFromPoint(at.x, at.y) ?? element).cursor === 'pointer';
          const explained = document.querySelector('[data-hex][aria-describedby]');
          return hand && (!element.matches('[data-hex]') || !explained || explained === element);
        },
        { x, y },
      );
    for (const [right, down] of NUDGES) {
      await page.mouse.move(x + right, y + down);
      if (await pointed()) return;
    }
    throw new Error('the pointer does not reach the cell');
  }).toPass({ timeout: 60_000 });
}

export async function clickCell(page: Page, cell: Locator): Promise<void> {
  await pointAt(page, cell);
  await page.mouse.down();
  await page.mouse.up();
}
