import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';

test('the compendium searches every game, and is read by keyboard', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  await page.getByRole('button', { name: 'Compendium' }).click();
  const book = page.getByRole('dialog', { name: 'Compendium' });
  await expect(book.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('DAWN lancers');
  await expect(book.getByRole('status')).toContainText('Nothing in this game');
  await book.getByRole('tab', { name: /^Battle [1-9]/ }).click();
  await expect(book.getByRole('article', { name: 'Dawn Lancers' })).toContainText('Cavalry');

  for (const key of ['Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  const second = book.getByRole('option').nth(1);
  await expect(second).toHaveAttribute('aria-selected', 'true');
  await expect(book.getByRole('article')).toHaveAccessibleName((await second.getAttribute('aria-label')) ?? '');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(book).toBeHidden();
});
