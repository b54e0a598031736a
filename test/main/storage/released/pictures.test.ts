import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SaveStore } from '#main/storage/save-store.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { releasedFiles } from '#test/support/released.ts';

const PICTURE = 'data:image/jpeg;base64,AAAA';

/** A save as 1.0.0 would have written it with a picture, and with this second player. */
function pictured(game: string, name: string, control: string): string {
  const { save, ...envelope } = JSON.parse(releasedFiles(1, game)[`${name}.hexhall`] ?? '');
  save.picture = PICTURE;
  save.players[1].control = control;
  const body = JSON.stringify(save);
  const checksum = createHash('sha256').update(body).digest('hex');
  return `${JSON.stringify({ ...envelope, checksum, bytes: Buffer.byteLength(body), save })}\n`;
}

test.for([
  ['battle', 'steps/deploy-deploy', 'person', null],
  ['battle', 'steps/deploy-deploy', 'normal', null],
  ['battle', 'steps/command-command', 'person', null],
  ['battle', 'steps/command-command', 'normal', PICTURE],
  ['battle', 'finished', 'person', PICTURE],
  ['arena', 'steps/activate-activate', 'person', PICTURE],
] as const)(
  "1.0.0's picture is shown only if it can hold no secret: %s, %s, against a %s",
  async ([game, name, control, shown]) => {
    const folder = temporaryFolder();
    const id = randomUUID();
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${id}.json`), pictured(game, name, control));
    const saveStore = new SaveStore(folder);
    expect(await saveStore.picture(id)).toBe(shown);
    expect((await saveStore.read(id)).save.picture ?? null).toBe(shown);
  },
);
