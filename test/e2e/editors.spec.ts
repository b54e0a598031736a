import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '#main/engine/migration.ts';
import type { State } from '#main/games/battle/rules/state.ts';
import { builtInContent } from '#main/games/registry.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { isOutcome } from '#shared/game.ts';
import { type ArenaContent, readyMade } from '#shared/games/arena/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { expectAccessible } from './accessible.ts';
import { type App, newUserData, ROOT } from './app.ts';
import { choice } from './battle-player.ts';
import { expect, test } from './fixtures.ts';

const press = ({ page }: App, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();
const nameField = ({ page }: App) => page.getByRole('textbox', { name: 'Name of the deck' });

/** A game's lists folder, as another computer would see it. */
function listsOf(userData: string, game: string) {
  const folder = join(userData, 'lists', game);
  mkdirSync(folder, { recursive: true });
  return {
    write: (file: string, data: object) => writeFileSync(join(folder, file), JSON.stringify(data)),
    read: (file: string) => JSON.parse(readFileSync(join(folder, file), 'utf8')),
    files: () => readdirSync(folder),
  };
}

test('a deck keeps its missing cards, and its draft outlives Escape, the menu and a kill @long', async ({ launch }) => {
  const userData = await newUserData();
  await new Packs(join(userData, 'packs'), () => 'en').add(join(ROOT, 'docs/example-pack'));
  const lists = listsOf(userData, 'arena');
  const ready = readyMade((builtInContent('arena') as ArenaContent).warbands[0]);
  const hive = { name: 'Hive', list: { ...ready, cards: [...ready.cards, 'tell-the-bees', 'gone-card'] } };
  lists.write('hive.json', hive);
  lists.write('bees.json', { name: 'Drones', list: { warband: 'bees', cards: ['sting', 'buzz'] } });
  lists.write('later.json', { format: FORMAT + 1, name: 'Later' });

  let app = await launch({ userData, settings: {} });
  await press(app, 'New match of Arena');
  await expect(app.page.getByText('“Later” was saved by a newer version')).toBeVisible();
  await press(app, 'Drones (warband missing)');
  await expect(app.page.getByText('The warband bees is not in the game')).toBeVisible();
  await press(app, 'Take out sting');
  await press(app, 'Save the deck');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  expect(lists.read('bees.json').list).toEqual({ warband: 'bees', cards: ['buzz'] });

  await app.page.getByText('Hive (not legal)').click();
  await press(app, 'Begin the game');
  await expect(app.page.getByText('“Hive” has cards that are not in the game')).toBeVisible();
  await press(app, 'Edit this deck');
  await expect(app.page.getByRole('button', { name: 'Take out Tell the Bees (pack: example-pack)' })).toBeVisible();
  await press(app, 'Take out gone-card');
  await press(app, 'Empty the deck');
  await press(app, 'Put the cards back');
  await expectAccessible(app.page);
  await nameField(app).press('Escape');
  await press(app, 'Draft: Hive');
  await nameField(app).fill('Hive two');
  await app.menu('hall');
  await press(app, 'New match of Arena');
  await press(app, 'Build a deck');
  await nameField(app).fill('Fresh');
  // Listing the drafts waits for those being written.
  await app.request('drafts', 'arena');
  await app.kill();
  expect(lists.read('hive.json')).toEqual(hive);

  const theirs = { ...hive, list: ready };
  lists.write('hive.json', theirs);
  app = await launch({ userData });
  await press(app, 'New match of Arena');
  await expect(app.page.getByRole('radio', { name: 'Hive', exact: true })).toBeChecked();
  await press(app, 'Build a deck');
  await expect(nameField(app)).toHaveValue('');
  await nameField(app).press('Escape');
  await press(app, 'Draft: Fresh');
  await press(app, 'Discard the draft');
  await app.page.getByRole('alertdialog').getByRole('button', { name: 'Discard the draft' }).click();
  await press(app, 'Draft: Hive two');
  await press(app, 'Save the deck');
  await expect(app.page.getByText('Something else changed “Hive” meanwhile, so both are kept.')).toBeVisible();
  await expect(app.page.getByRole('radio', { name: 'Hive two (not legal)' })).toBeChecked();
  await expect(app.page.getByRole('button', { name: /^Draft/ })).toHaveCount(0);
  expect(lists.read('hive.json')).toEqual(theirs);
  expect(lists.files().map(lists.read)).toContainEqual({
    format: FORMAT,
    name: 'Hive two',
    list: { ...ready, cards: [...ready.cards, 'tell-the-bees'] },
  });
});

test('an army is replaced or deleted only when that is confirmed, keeps its missing parts, and loading it is undone @long', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const lists = listsOf(app.userData, 'battle');
  const list = { faction: 'undead', army: ['banshee'], deck: 'songs-of-the-mist', swaps: [] };
  const odd = { ...list, army: ['banshee', 'drone', 'drone'], deck: 'honey', swaps: [{ out: 'rigor', in: 'sting' }] };
  lists.write('odd.json', { name: 'Odd', list: odd });
  lists.write('bees.json', { name: 'Swarm', list: { ...list, faction: 'bees' } });
  for (const file of ['a.json', 'b (conflicted copy).json']) lists.write(file, { name: 'Twin', list });
  const openMuster = () =>
    app.open<State, Battle>({
      game: 'battle',
      options: { factions: ['undead', 'daqan'] },
      until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === 'muster',
    });
  let id = await openMuster();
  const army = async () => ((await app.saved(id)).match.state as State).sides[0].plan?.army;
  await choice(page, 'list').first().click();
  await expect(choice(page, 'list').first()).toHaveAttribute('aria-pressed', 'true');
  const mustered = await army();

  await press(app, 'Saved armies');
  await page.getByRole('textbox').fill('Odd');
  await page.reload();
  await press(app, 'Saved armies');
  await expect(page.getByRole('textbox')).toHaveValue('Odd');
  await expect(page.getByText('Its faction, bees, is not in this game.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('textbox').press('Enter');
  await press(app, 'Cancel');
  expect(lists.read('odd.json').list).toEqual(odd);

  for (const [part, left] of [
    ['drone ×2', { ...odd, army: list.army }],
    ['Swap: sting for Rigor', { ...list, deck: 'honey' }],
    ['Lore deck: honey', list],
  ] as const) {
    await press(app, `Take out ${part}`);
    await press(app, 'Take out');
    await expect(page.getByText(part)).toHaveCount(0);
    expect(lists.read('odd.json').list).toEqual(left);
  }

  await press(app, /^Replace Twin \(copy 2/);
  await page.getByRole('alertdialog').getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  expect(['a.json', 'b (conflicted copy).json'].map((file) => lists.read(file).list.army)).toEqual([list.army, mustered]);
  await press(app, /^Delete Twin \(copy 2/);
  await app.electron.evaluate(({ shell }) => {
    shell.trashItem = () => Promise.reject(new Error('there is no trash'));
  });
  // The second click of a double click, in the same place, must not answer the next question.
  await press(app, 'Delete');
  await expect(page.getByText('could not move it to the trash')).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  const trash = await app.ownTrash();
  await press(app, /^Delete Twin \(copy 2/);
  await press(app, 'Delete');
  await press(app, 'Muster Twin');
  expect(readdirSync(trash)).toEqual(['b (conflicted copy).json']);

  await expect(page.getByRole('status', { name: 'Banshee' })).toHaveText('1');
  await expect.poll(army).toEqual(list.army);
  await press(app, 'Undo');
  await expect.poll(army).toEqual(mustered);

  await choice(page, 'done').click();
  await expect(page.locator('[data-page]')).toHaveCount(0);
  id = await openMuster();
  await press(app, 'Last army');
  await expect.poll(army).toEqual(mustered);
});
