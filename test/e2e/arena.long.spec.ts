import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { arenaClicker, buildDeck } from './arena-player.ts';
import { expect, test } from './fixtures.ts';
import { endingOf } from './prompt.ts';

const MOST_CLICKS = 2000;

test('a deck is built, and a match with it is played from the first board to the end screen by clicking', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await buildDeck(page, 'Gatekeepers');
  await page.getByText('Quick start').click();
  await page.getByRole('button', { name: 'Begin the game' }).click();

  const clicker = arenaClicker(page, 1);
  for (let clicks = 0; await clicker.answer(); clicks++) expect(clicks).toBeLessThan(MOST_CLICKS);

  await expect(endingOf(page)).toBeVisible();
  await expectAccessible(page);
  expect([...clicker.asks]).toEqual(
    expect.arrayContaining(['board', 'lay', 'token', 'lethal', 'redraw', 'place', 'activate', 'discard']),
  );
  expect(await app.request('resume', undefined)).toMatchObject({
    value: {
      options: { sides: [{ cards: expect.arrayContaining(['claim-the-gate']) }, null] },
      update: { view: { round: 3 }, outcome: { ending: expect.any(String) } },
    },
  });
});

async function liftCurtain(page: Page): Promise<void> {
  const ready = page.locator('[aria-describedby="curtain-title"]');
  await ready.or(page.locator('[data-prompt="own"], [data-prompt="over"]')).waitFor();
  if (await ready.isVisible()) await ready.click();
}

test('two people and the computer play a match to its end, and only one of the people is passed for', async ({ launch }) => {
  const players = [{ name: 'Ann', control: 'person' }, { name: 'Bo', control: 'person', passing: 'idle' }, 'normal'] as const;
  const { page } = await launch({ size: [1280, 720], game: { game: 'arena', players: [...players], options: { quick: true } } });
  const clicker = arenaClicker(page, 2);
  const idle = new Set<string | null>();
  for (let going = true, clicks = 0; going; clicks++) {
    expect(clicks).toBeLessThan(MOST_CLICKS);
    await liftCurtain(page);
    await page.locator('[data-prompt="own"], [data-prompt="over"]').waitFor();
    const prompt = await page.locator('[data-prompt]').innerText();
    if (prompt.includes('nothing to play')) idle.add(prompt.match(/Ann|Bo/i)?.[0].toLowerCase() ?? null);
    going = await clicker.answer();
  }
  await expect(endingOf(page)).toBeVisible();
  expect([...idle]).toEqual(['ann']);
});
