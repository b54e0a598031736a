import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { expect } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS, isOutcome } from '#shared/game.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';

/** Bundled, so that each start is quick. */
export async function buildSaver(source = 'saver.ts'): Promise<string> {
  const outDir = temporaryFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, source), outDir, rolldownOptions: { output: { entryFileNames: 'saver.mjs' } } },
  });
  return join(outDir, 'saver.mjs');
}

/** Kills it within 60 ms of its first move, and gives the last count of decisions that it told of. */
async function playAndKill(saver: string, folder: string, id: string, random: Random) {
  const child = spawn(process.execPath, [saver, folder, id, String(random.seed())], { stdio: ['ignore', 'pipe', 'inherit'] });
  const delay = random.below(60);
  let told = '';
  child.stdout.on('data', (text) => {
    told += text;
  });
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delay));
  const [status] = await once(child, 'close');
  expect(told).not.toBe('');
  return { killed: status !== 0, told: Number(told.trim().split('\n').at(-1)) };
}

/** Each game in turn goes on from whatever the last kill left of it. */
export async function expectToSurvive(kills: number, seed: number): Promise<void> {
  const saver = await buildSaver();
  const folder = temporaryFolder();
  const random = Random.seeded(seed);
  const going = new Map<string, string>();
  for (let done = 0; done < kills; ) {
    const game = GAME_IDS[done % GAME_IDS.length] ?? GAME_IDS[0];
    const id =
      going.get(game) ??
      (await new SaveStore(folder).add(arranged({ game, seed: random.seed(), players: ['person', 'person'] })));
    const { killed, told } = await playAndKill(saver, folder, id, random);
    const saveStore = new SaveStore(folder);
    const { save, recovered } = await saveStore.load(id);
    expect(recovered).toBe(false);
    expect(save.match.decisions).toBeGreaterThanOrEqual(told - 1);
    expect((await saveStore.list()).filter((entry) => 'fault' in entry)).toEqual([]);
    if (isOutcome(save.match.next)) going.delete(game);
    else going.set(game, id);
    done += Number(killed);
  }
}
