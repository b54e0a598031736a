import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { heightOf } from '#renderer/table/areas.ts';
import type { GameId } from '#shared/game.ts';
import type { App } from '../app.ts';
import { nextAsk } from '../prompt.ts';
import { actorFaults, badgeFaults, crowdingOf, hiddenFaults } from './faults.ts';
import { atRest, look, show, watchTable } from './page.ts';
import { positionOf } from './positions.ts';

const HEX = Math.sqrt(3) / 2;
const BOARDS: Record<GameId, { unit: number; cell: number }> = {
  realm: { unit: 0.01, cell: HEX },
  dungeon: { unit: 0.01, cell: 0.5 },
  arena: { unit: 0.01, cell: HEX },
  battle: { unit: HEX, cell: HEX },
};
/** The most crowded positions of a game that are pictured. */
const PICTURES = 3;

/** Readies an app of 1280x720 for `survey`. */
export async function watch({ page }: App): Promise<void> {
  await page.addInitScript(watchTable);
  await page.reload();
  await page.locator('main button').first().waitFor();
  await page.evaluate(show, false);
}

async function picture(app: App, path: string): Promise<void> {
  await app.page.evaluate(show, true);
  await app.screenshot(path);
  await app.page.evaluate(show, false);
}

/** From the saved games, which is quicker than loading the page again. */
async function open(app: App, game: GameId, seed: number): Promise<string> {
  const { page } = app;
  const id = await app.put(positionOf(game, seed));
  const name = `Position ${seed} of ${game}`;
  await app.request('renameSave', { id, name });
  await app.menu('saves');
  const saves = page.locator('[role="dialog"]');
  // The last list is shown until the new one has come.
  await saves.getByText(name).waitFor();
  await saves.locator('button', { hasText: 'Load' }).first().dispatchEvent('click');
  await saves.waitFor({ state: 'detached' });
  if ((await nextAsk(page)) === 'activate') {
    await page.evaluate(atRest);
    const fighters = page.locator('[data-hex][aria-label^="Pick "]');
    const count = await fighters.count();
    if (count > 0) await fighters.nth(seed % count).dispatchEvent('click');
  }
  await page.evaluate(atRest);
  return id;
}

/**
 * Measures the position of each seed with the default camera, and its badges again with the whole board in view.
 * Given a `folder`, it leaves there a picture of each position with a fault, and of the most crowded.
 */
export async function survey(app: App, game: GameId, seeds: number[], folder?: string) {
  const { page } = app;
  const found = { faults: [] as string[], shortest: Infinity, badges: 0, figures: 0, choices: 0, choicesInFrame: 0 };
  const crowded: { crowding: number; path: string }[] = [];
  let last: string | undefined;
  for (const seed of seeds) {
    const id = await open(app, game, seed);
    if (last) await app.request('destroySave', last);
    last = id;
    const seen = await page.evaluate(look, { ...BOARDS[game], pixels: true });
    const faults = [...badgeFaults(seen), ...actorFaults(seen), ...hiddenFaults(seen)];
    const crowding = crowdingOf(seen);
    if (folder && faults.length > 0) await picture(app, join(folder, `${game}-fault-${seed}.png`));
    if (folder && crowding > (crowded[PICTURES - 1]?.crowding ?? -1)) {
      const path = join(folder, `${game}-crowded-${seed}.png`);
      await picture(app, path);
      crowded.push({ crowding, path });
      for (const beaten of crowded.sort((a, b) => b.crowding - a.crowding).splice(PICTURES)) await rm(beaten.path);
    }

    await page.locator('[data-view="action"]').dispatchEvent('click');
    await page.evaluate(atRest);
    const wide = await page.evaluate(look, { ...BOARDS[game], pixels: false });
    faults.push(...badgeFaults(wide).map((fault) => `with the whole board in view, ${fault}`));

    const told = faults.map((fault) => `${game} ${seed}: ${fault}`);
    // A long run may be stopped before its end.
    for (const fault of told) console.log(fault);
    found.faults.push(...told);
    found.shortest = Math.min(found.shortest, seen.actor ? heightOf(seen.actor.box) : Infinity);
    found.badges += seen.signs.length;
    found.figures += seen.figures.filter(({ inFrame }) => inFrame).length;
    found.choices += seen.choices.length;
    found.choicesInFrame += seen.choices.filter(({ inFrame }) => inFrame).length;
  }
  return found;
}
