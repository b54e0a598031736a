// A process that is there to be killed. It plays a saved game through the app's own requests, as fast as it can, and
// prints the count of decisions as each reply would reach the window. It stops at the game's end, or when saving fails.
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { answer, type Services } from '../../../main/app/requests';
import { Session } from '../../../main/app/session';
import { Random } from '../../../main/engine/random';
import { Shelf } from '../../../main/storage/shelf';
import type { Update } from '../../../shared/ipc';

// Under a limit on the size of files, the writing library would end the process where a full disk only fails the write.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});

const [folder = '', id = '', seed] = process.argv.slice(2);
const shelf = new Shelf(folder);
const session = new Session(shelf, { spawn: () => new Worker('', { eval: true }), log: console.error });
const services = { session, shelf, log: console.error } as Services;
const random = Random.seeded(Number(seed));

let { decisions } = (await shelf.read(id)).save.match;
let { update } = await session.load(id);
while (update.decision && !shelf.fault) {
  const { actions } = update.decision;
  const reply = await answer('act', { serial: update.serial, actions: [random.pick(actions)] }, services);
  if ('fault' in reply) throw new Error(reply.fault.code);
  update = reply.value as Update;
  decisions += Number(actions.length > 1);
  writeSync(1, `${decisions}\n`);
}
await shelf.flush();
if (shelf.fault) writeSync(2, JSON.stringify(shelf.fault));
