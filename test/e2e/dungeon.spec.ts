import type { State } from '#main/games/dungeon/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Threat } from '#shared/games/dungeon/advice.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { expectAccessible } from './accessible.ts';
import { pointAt } from './cells.ts';
import { asked, clickSquare, type DungeonMatch, onlySave, play } from './dungeon-player.ts';
import { expect, test } from './fixtures.ts';

/** Brenna could walk up to a foe and attack it, and something would attack her there. */
function mayWalkAndAttack({ game, state, next }: DungeonMatch): boolean {
  if (isOutcome(next) || next.seat !== 0 || state.foes.length !== 1) return false;
  const { attacks } = game.explain(state, 0);
  const threatened = (threatsOn: number) => (game.consult?.(state, 0, { threatsOn }) as Threat[] | null)?.length;
  return attacks.length > 0 && attacks.every(({ from }) => from !== undefined && threatened(from));
}

test('a party is set up, and then moves, explores and fights by mouse and keyboard', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await page.getByRole('button', { name: 'New game of Dungeon' }).click();
  await page.getByRole('button', { name: 'Skull Ringer' }).click();
  await page.getByText('The Two Wards').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Begin the game' }).click();
  await asked(page);
  await expect(page.locator('[data-hand]').getByRole('button', { name: 'Skull Ringer' })).toBeVisible();
  await expect(page.locator('[data-note]')).toContainText('Two crystals');

  await clickSquare(page, 20);
  await expect(page.getByRole('button', { name: 'Explore', exact: true })).toBeVisible();
  await page.keyboard.press('n');
  await expect(page.getByText(/tile is laid/).first()).toBeAttached();
  await asked(page);
  await expect(page.locator('[data-plate="0"]')).toContainText(/HP.*AC.*Speed.*Surge/);
  await expect(page.locator('[data-hand]')).toContainText('Regain 3');
  expect((await app.saved(await onlySave(app))).options).toMatchObject({ adventure: 'two-wards', leaders: [0], surges: 2 });

  const options = { party: [{ hero: 'brenna' }, { hero: 'maren' }], leaders: [0] };
  const id = await app.open<State, Dungeon>({ game: 'dungeon', players: ['person', 'person'], options, until: mayWalkAndAttack });
  await asked(page);
  await expect(page.getByRole('button', { name: /Attack .*: \d+% for 1 damage\.$/ }).first()).toBeAttached();
  await expectAccessible(page);
  await pointAt(page, page.getByRole('button', { name: /^Move .* Attack .*damage\.$/ }).first());
  await expect(page.locator('[data-threats]')).toContainText(/Would attack you.*\d+%/);
  const before = (await app.saved(id)).match.record.actions.length;
  await page.mouse.down();
  await page.mouse.up();
  await expect
    .poll(async () => (await app.saved(id)).match.record.actions.slice(before, before + 2))
    .toMatchObject([{ type: 'square' }, { type: 'attack' }]);
  expect(await play(app, id, 8)).toContain('hero');
  await expect(page.getByText(/\(line\s\d\)/).first()).toBeAttached();
});
