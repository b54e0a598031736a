// Remakes the pictures in docs/pictures from seeded games. Names on the command line choose among them.
import { join } from 'node:path';
import { afterMatch } from '#main/storage/new-match.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { launch, ROOT } from '#test/e2e/app.ts';
import { betweenChapters } from '#test/support/stored.ts';
import { drawn, probe } from './bench/probe.ts';
import { SCENES } from './scenes.ts';

const wanted = process.argv.slice(2);
const app = await launch({ size: [1600, 900], settings: { quality: 'high', speed: 'brisk', motion: 'reduced' } });

async function take(name: string, stage: () => Promise<unknown>): Promise<void> {
  if (wanted.length > 0 && !wanted.includes(name)) return;
  await stage();
  await drawn(app.page);
  await app.page.waitForFunction(() => !document.querySelector('[data-sketch]'));
  await app.screenshot(join(ROOT, 'docs/pictures', `${name}.jpg`));
  console.log(`docs/pictures/${name}.jpg`);
}

try {
  await probe(app.page);
  await take('hall', async () => {});
  await take('set-up', () => app.page.getByRole('button', { name: 'New game of Realm' }).click());
  for (const { pictures } of Object.values(SCENES)) {
    for (const [name, game] of Object.entries(pictures)) await take(name, () => app.open(game));
  }
  await take('campaign', async () => {
    const id = await new SaveStore(join(app.userData, 'saves')).add(afterMatch(betweenChapters('dungeon')));
    await app.request('load', id);
    await app.page.reload();
    await app.page.locator('[data-node]').waitFor();
  });
  await take('compendium', async () => {
    await app.menu('compendium');
    await app.page.getByRole('tab', { name: 'Realm' }).click();
    await app.page.locator('[role=option] [data-card]').first().waitFor();
  });
} finally {
  await app.close();
}
