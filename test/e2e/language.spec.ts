import japanese from '#assets/locales/ja/hud.json' with { type: 'json' };
import japaneseMenu from '#assets/locales/ja/menu.json' with { type: 'json' };
import russian from '#assets/locales/ru/hud.json' with { type: 'json' };
import russianLessons from '#assets/locales/ru/realm-tutorial.json' with { type: 'json' };
import { SCENES } from '../../scripts/scenes.ts';
import { expect, test } from './fixtures.ts';
import { englishOn } from './foreign.ts';
import { nextAsk } from './prompt.ts';

test('the language is changed in the middle of a game, and is kept', async ({ launch }) => {
  const app = await launch({ game: SCENES.realm.playing(1) });
  const { page } = app;
  const ask = await nextAsk(page);
  for (const [name, words] of [
    ['Русский', russian],
    ['日本語', japanese],
  ] as const) {
    await app.menu('settings');
    await page.getByText(name).click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: words.menu, exact: true })).toBeVisible();
    expect(await nextAsk(page)).toBe(ask);
    expect(await englishOn(page)).toEqual([]);
  }
  await app.quit();

  const again = await launch({ userData: app.userData });
  await expect(again.page.locator('html')).toHaveAttribute('lang', 'ja');
  const label = await again.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('rulebook')?.label);
  expect(label).toBe(japaneseMenu.rulebook);
});

test('a lesson keeps its page when the language is changed', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.request('learn', 'realm');
  await page.reload();
  await page.getByRole('button', { name: 'Next' }).click();
  await app.menu('settings');
  await page.getByText('Русский').click();
  await expect(page.locator('[data-lesson] [role=status]')).toHaveText(new RegExp(`^${russianLessons.actions.split('<')[0]}`));
});
