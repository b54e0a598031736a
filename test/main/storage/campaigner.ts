// A process that is there to be killed. It plays a saved campaign through the app's own requests, as fast as it can, and prints
// its journal as each choice between matches, and each result, would reach the window. It stops at the campaign's end.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { campaignChoice } from '#main/cli/play-campaign.ts';
import { Random } from '#main/engine/random.ts';
import { openProfiles } from '#main/storage/profiles/recorder.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { playOn } from '#test/support/stored.ts';

const [userData, id, seed] = process.argv.slice(2);
const saveStore = new SaveStore(join(userData, 'saves'));
const recorder = await openProfiles(userData, saveStore);
const bots = { spawn: () => new Worker('', { eval: true }), log: console.error };
const session = new Session(saveStore, bots, undefined, undefined, recorder);
const random = Random.seeded(Number(seed));

async function ask(channel, argument = undefined) {
  const { fault, value } = await answer(channel, argument, { session, saveStore, log: console.error });
  if (fault) throw new Error(`${channel}: ${fault.code}`);
  return value;
}

/** A few moves are made by request. Then a seat concedes, or most of the match is played at once, so that many kills fall near a result. */
async function playMatch(save, { serial, decision }) {
  if (random.below(4) > 0) return { update: await ask('act', { serial, actions: [random.pick(decision.actions)] }) };
  if (random.below(3) === 0) return ask('concede', decision.seat);
  playOn(save);
  return ask('finish');
}

let opened = await ask('load', id);
for (;;) {
  const save = await session.read(id);
  const { update, serial } = opened;
  if (update?.decision) opened = await playMatch(save, update);
  else if (update) opened = await ask('toMap');
  else {
    const action = campaignChoice(save, 'normal', random);
    if (!action) break;
    opened = await ask('travel', { serial, action });
  }
  writeSync(1, `${JSON.stringify(campaignOf(await session.read(id)).record.journal)}\n`);
}
await recorder.close();
