import type { Page } from '@playwright/test';
import { isOutcome } from '#shared/game.ts';
import { expect, test } from './fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();
const curtainFor = (page: Page, name: string) => page.getByRole('heading', { name: `Over to you, ${name}` });

async function setSeat(page: Page, seat: number, control: string): Promise<void> {
  await button(page, 'Game menu').click();
  await button(page, 'Who plays').click();
  await page.getByRole('dialog', { name: 'Who plays' }).getByRole('listitem').nth(seat).getByText(control).click();
  await button(page, 'Play on').click();
}

test("no key, click, menu, picture or change of seats shows one person's army to the other", async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const id = await app.open({
    game: 'battle',
    players: [
      { name: 'Ada', control: 'person' },
      { name: 'Bo', control: 'normal' },
    ],
    until: ({ next }) => !isOutcome(next) && next.prompt.ask === 'deploy' && next.actions.some(({ type }) => type === 'done'),
  });
  const picture = async () => (await app.saved(id)).picture;
  const ready = button(page, 'I am ready');
  const prompt = page.locator('[data-prompt]');
  const standingPasses = page.getByRole('radiogroup', { name: /\b(Ada|Bo)\b/ }).getByRole('radio');

  await test.step('an army that is being laid is not pictured even for one person, since a second may join', async () => {
    await expect(prompt).toBeVisible();
    await button(page, 'Game menu').click();
    await app.screenshot(test.info().outputPath('alone.png'));
    expect(await picture()).toBeUndefined();
    await button(page, 'Resume').click();
    await setSeat(page, 1, 'Person');
  });

  await test.step('Space, a held Enter and the second half of a double click leave the curtain down', async () => {
    await expect(ready).toBeEnabled();
    await expect(ready).toBeFocused();
    await page.keyboard.press('Space');
    await ready.dispatchEvent('keydown', { key: 'Enter', repeat: true });
    await expect(ready).toBeEnabled();
    await ready.evaluate((element) => {
      const press = (target: Element) => {
        for (const type of ['pointerdown', 'pointerup'])
          target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse', pressure: 0.5 }));
        target.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
      };
      press(document.body);
      press(element);
    });
    await expect(ready).toBeEnabled();
    await expect(prompt).toHaveCount(0);
  });

  await test.step('the picture is taken behind the curtain, and not while the army shows', async () => {
    await button(page, 'Game menu').click();
    await expect(standingPasses).toHaveCount(0);
    await expect.poll(picture).toBeDefined();
    await button(page, 'Resume').click();
    await ready.click();
    await expect(prompt).toBeVisible();
    const before = await picture();
    await button(page, 'Game menu').click();
    await expect(standingPasses).toHaveCount(3);
    await app.screenshot(test.info().outputPath('army.png'));
    expect(await picture()).toBe(before);
    await button(page, 'Resume').click();
  });

  await test.step('a seat that goes to the computer and back leaves the other behind a curtain', async () => {
    await setSeat(page, 0, 'Normal');
    await expect(curtainFor(page, 'Bo')).toBeVisible();
    await page.reload();
    await expect(curtainFor(page, 'Bo')).toBeVisible();
    await setSeat(page, 0, 'Person');
    await expect(curtainFor(page, 'Ada')).toBeVisible();
    await expect(prompt).toHaveCount(0);
  });
});
