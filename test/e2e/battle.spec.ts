import type { Match } from '#main/engine/match.ts';
import type { State } from '#main/games/battle/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { expectAccessible } from './accessible.ts';
import type { App } from './app.ts';
import { choice, hexes, recruit } from './battle-player.ts';
import { clickCell, pointAt } from './cells.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk } from './prompt.ts';

/** Opens a game of the undead at the person's first such prompt, and gives the function that reads its state and actions. */
async function openAt(app: App, ask: Ask, also: (match: Match<State, Battle>) => boolean = () => true) {
  const id = await app.open<State, Battle>({
    game: 'battle',
    options: { factions: ['undead', 'daqan'] },
    until: (match) => !isOutcome(match.next) && match.next.seat === 0 && match.next.prompt.ask === ask && also(match),
  });
  await nextAsk(app.page);
  return async () => {
    const { state, actions } = (await app.saved(id)).match.record;
    return { ...(state as State), actions };
  };
}

const offering =
  (wanted: string) =>
  ({ next }: Match<State, Battle>) =>
    !isOutcome(next) && next.actions.some(({ type }) => type === wanted);

test('an army is mustered, saved, loaded again and deployed', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const state = await openAt(app, 'muster');
  const plan = async () => (await state()).sides[0].plan;
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();

  await recruit(page, { Banshee: 1, Graveyard: 1 });
  // The second click of a double click counts here.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole('status', { name: 'Graveyard' })).toHaveText('2');
  await press('Remove: Graveyard');
  await expect(page.getByRole('status', { name: 'Graveyard' })).toHaveText('1');
  await expect(page.getByRole('button', { name: 'Add: Banshee' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByText('Lore deck', { exact: true }).click();
  await press(/^Swap out Rigor/);
  await press('Swap in Siphon');
  await expect(page.getByText('4 swaps are left.')).toBeVisible();

  await page.getByText('Army', { exact: true }).click();
  await press('Saved armies');
  await page.getByRole('textbox').fill('<b>[lore]</b>');
  await press('Save');
  await expect(page.getByRole('listitem').getByText('<b>[lore]</b>')).toBeVisible();
  await press('Close');
  await choice(page, 'list').first().click();
  await press('Saved armies');
  await press('Muster <b>[lore]</b>');
  await expect.poll(plan).toMatchObject({ army: ['banshee', 'graveyard'], swaps: [{ out: 'rigor', in: 'siphon' }] });

  await choice(page, 'done').click();
  await expect(page.getByRole('alertdialog', { name: '40 muster points are unspent' })).toBeVisible();
  await press('Deploy anyway');
  await clickCell(page, hexes(page, 'Take the unit back'));
  await expect(hexes(page, 'Take the unit back')).toHaveCount(0);
  await clickCell(page, hexes(page, 'Lay').nth(4));
  await expect(hexes(page, 'Take the unit back')).toHaveCount(1);
  await choice(page, 'done').click();
  await expect(page.locator('[data-ask="graveyard"][data-prompt="own"]')).toBeVisible();
  expect((await state()).units.filter(({ seat }) => seat === 0)).toMatchObject([{ kind: 'banshee' }]);
});

test('units are ordered and moved by keyboard, a click on an enemy is a whole attack, and a free ability is taken back', async ({
  launch,
}) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const asked = (ask: Ask) => expect(page.locator(`[data-ask="${ask}"][data-prompt="own"]`)).toBeVisible();

  let state = await openAt(app, 'order', offering('order'));
  await expect(page.locator('[data-hex]:focus')).toHaveAccessibleName(/^Order/);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await state()).turn?.ordered).not.toHaveLength(0);
  if ((await nextAsk(page)) === 'order') await page.keyboard.press('n');
  await asked('move');
  await expect(page.locator('[data-hex]:focus')).toHaveAccessibleName(/^Move/);
  const hex = Number(await page.locator('[data-hex]:focus').getAttribute('data-hex'));
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await state()).cells[hex]).toBeGreaterThanOrEqual(0);

  state = await openAt(app, 'order', ({ game, state }) => game.explain(state, 0).approaches.some(({ path }) => path.length > 0));
  const begun = (await state()).actions.length;
  await pointAt(page, hexes(page, 'Attack').first());
  await expect(page.getByRole('tooltip').getByRole('list', { name: /each amount of damage/ })).toContainText('%');
  await clickCell(page, hexes(page, 'Attack').first());
  // No other unit acts, and no lore card is played.
  const attacked = async () => (await state()).actions.slice(begun).some((action) => (action as BattleAction).type === 'attack');
  while ((await nextAsk(page)) !== 'income' && !(await attacked()))
    await choice(page, (await choice(page, 'plans').count()) > 0 ? 'plans' : 'done').click();
  expect(await attacked()).toBe(true);

  state = await openAt(app, 'commit', ({ game, state }) => game.explain(state, 0).free[0]?.use === 'mark');
  const { length } = (await state()).actions;
  await expectAccessible(page);
  await expect(choice(page, 'die')).toHaveAttribute('aria-pressed', 'true');
  await choice(page, 'die').click();
  await expect(choice(page, 'die')).toHaveAttribute('aria-pressed', 'false');
  await choice(page, 'done').click();
  await expect.poll(async () => (await state()).actions[length]?.type).toBe('done');
});
