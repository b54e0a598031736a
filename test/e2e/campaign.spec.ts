import { join } from 'node:path';
import { expectAccessible } from './accessible.ts';
import { ROOT } from './app.ts';
import { expect, test } from './fixtures.ts';

const pressing = (page) => (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();

test("the example pack's campaign is played through a kill and a restart, and goes on after the pack is removed", async ({
  launch,
}) => {
  const first = await launch();
  await first.electron.evaluate(
    ({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    },
    join(ROOT, 'docs/example-pack'),
  );
  let press = pressing(first.page);
  await press('Settings');
  await press('Content packs…');
  await press('Add a pack…');
  await expect(first.page.getByRole('heading', { name: 'example-pack' })).toBeVisible();
  await press('Done');
  await press('Done');
  await press('New game of Dungeon');
  await press('Packs: 0 of 1');
  await first.page.getByRole('dialog').getByText('example-pack').click();
  await press('Done');
  await first.menu('hall');
  await press(/^Campaigns/);
  await first.page.getByRole('listitem').filter({ hasText: 'The Long Night' }).getByRole('button', { name: 'Begin' }).click();
  await press('Begin the campaign');

  await expect(first.page.getByRole('heading', { name: 'The Chandlery' })).toBeVisible();
  await expect(first.page.getByRole('button', { name: /Tell the smith/ })).toBeDisabled();
  await expectAccessible(first.page);
  await press(/Go as a favour/);
  await expect(first.page.getByRole('heading', { name: 'Sweet Tooth' })).toBeVisible();
  await first.kill();

  const { page } = await launch({ userData: first.userData });
  press = pressing(page);
  await press('Settings');
  await press('Content packs…');
  await press('Remove “example-pack”');
  await press('Remove');
  await press('Done');
  await press('Done');
  await press(/^Continue.*The Long Night/);
  await expect(page.getByText('She writes your names in the book')).toBeVisible();
  await press('Begin');
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await press('Game menu');
  await press('Concede');
  await press('Concede');
  await press('On to the campaign');

  await expect(page.getByText('Sweet Tooth: lost')).toBeVisible();
  await page.keyboard.press('3');
  await expect(page.getByRole('heading', { name: 'Light Again' })).toBeVisible();
  await expect(page.getByText('The smith takes all the credit')).toBeVisible();
  await expect(page.getByText('A box of candles')).toBeVisible();
  await expect(page.getByText('crown hangs')).toBeHidden();
  await press('Journal');
  await expectAccessible(page);
  await press('Watch again');
  await press('To the campaign');
  await expect(page.getByRole('heading', { name: 'Light Again' })).toBeVisible();
});
