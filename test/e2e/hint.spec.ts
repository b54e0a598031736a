import type { State } from '#main/games/arena/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk } from './prompt.ts';

test('a hint is asked for and played, and the seat is handed to the hard computer and taken back', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const id = await app.open<State, Arena>({
    game: 'arena',
    options: { quick: false },
    until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === 'token',
  });
  const placed = async () => ((await app.saved(id)).match.state as State).tokens.length;
  const seat = async (...players: string[]) => {
    await page.getByRole('button', { name: /menu/i }).click();
    await page.getByRole('button', { name: 'Who plays' }).click();
    const seats = page.getByRole('dialog', { name: 'Who plays' }).getByRole('listitem');
    for (const [index, player] of players.entries()) await seats.nth(index).getByText(player, { exact: true }).click();
    await page.getByRole('button', { name: 'Play on' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    // Two people have now held seats, so neither hand is shown unasked.
    await page.getByRole('button', { name: 'I am ready' }).click();
  };
  const before = await placed();

  await nextAsk(page);
  await page.keyboard.press('h');
  const hint = page.getByRole('region', { name: 'Hint' });
  await expect(hint.getByRole('listitem')).toHaveText([/Place the objective/, /Place the objective/]);
  await expectAccessible(page);
  await page.keyboard.press('j');
  await expect(hint).toBeHidden();
  await expect.poll(placed).toBe(before + 2);

  // With a person in the other seat, play stops after the computer's one move.
  await seat('Hard', 'Person');
  await expect.poll(placed).toBe(before + 3);

  await seat('Person', 'Normal');
  await nextAsk(page);
  expect(await app.request('resume', undefined)).toMatchObject({
    value: { players: [{ control: 'person' }, { control: 'normal' }], update: { viewer: 0, decision: { seat: 0 } } },
  });
});
