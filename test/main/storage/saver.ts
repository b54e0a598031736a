// A process that is there to be killed. It plays a saved game through the app's own requests, as fast as it can, and
// prints the count of decisions as each reply would reach the window. It stops at the game's end, or when saving fails.
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { answer, type Services } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { Random } from '#main/engine/random.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import type { Update } from '#shared/ipc.ts';

// Under a limit on the size of files, the writing library would end the process where a full disk only fails the write.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});

const [folder = '', id = '', seed] = process.argv.slice(2);
const saveStore = new SaveStore(folder);
const session = new Session(saveStore, { spawn: () => new Worker('', { eval: true }), log: console.error });
const services = { session, saveStore, log: console.error } as Services;
const random = Random.seeded(Number(seed));

let { decisions } = (await saveStore.read(id)).save.match;
let { update } = await session.load(id);
while (update.decision && !saveStore.fault) {
  const { actions } = update.decision;
  const reply = await answer('act', { serial: update.serial, actions: [random.pick(actions)] }, services);
  if ('fault' in reply) throw new Error(reply.fault.code);
  update = reply.value as Update;
  decisions += Number(actions.length > 1);
  writeSync(1, `${decisions}\n`);
}
await saveStore.flush();
if (saveStore.fault) writeSync(2, JSON.stringify(saveStore.fault));
