import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { GameId } from '#shared/game.ts';
import { type launch, newUserData } from './app.ts';

/** Lets computers play whole games in one window, and expects Chromium's record of its network, from launch to quit, to be empty. */
export async function expectOffline(start: typeof launch, games: GameId[]): Promise<void> {
  const userData = await newUserData();
  const file = join(userData, 'network.json');
  const app = await start({ userData, settings: {}, files: [`--log-net-log=${file}`] });
  for (const game of games) {
    await app.open({ game, players: ['normal', 'easy'] });
    await expect(app.page.getByRole('button', { name: 'Play again' })).toBeVisible({ timeout: 200_000 });
  }
  expect(app.stderr).not.toContain('moves at random');
  await app.quit();

  const { constants, events } = JSON.parse(await readFile(file, 'utf8'));
  const outward = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(outward).not.toContain(undefined);
  expect(events.filter(({ type }) => outward.includes(type))).toEqual([]);
}
