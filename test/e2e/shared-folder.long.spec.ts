import { copyFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { Random } from '#main/engine/random.ts';
import { readSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS } from '#shared/game.ts';
import { expect, test } from './fixtures.ts';

const EVENTS = 150;
const savesOf = (app) => join(app.userData, 'saves');

/** The crudest of sync tools: it copies every file over the other's, whichever is newer. */
async function copyOver(from, to) {
  // The app may have renamed or removed a file since it was listed.
  for (const name of await readdir(savesOf(from)))
    await copyFile(join(savesOf(from), name), join(savesOf(to), name)).catch(({ code }) => expect(code).toBe('ENOENT'));
}

async function ask(app, channel, argument?) {
  const reply = await app.request(channel, argument);
  expect(reply.fault).toBeUndefined();
  return reply.value;
}

/** The actions of each game that the library lists, as text without its closing bracket. */
async function gamesOf(app) {
  const saveStore = new SaveStore(savesOf(app));
  const ids = (await ask(app, 'saves')).flatMap((entry) => ('game' in entry ? entry.id : []));
  return Promise.all(ids.map(async (id) => textOf((await saveStore.read(id)).save)));
}
const textOf = ({ match }) => JSON.stringify(match.record.actions).slice(0, -1);

for (const [seed, game] of GAME_IDS.entries())
  test(`two copies of the app whose saves of ${game} are copied over each other lose no last position`, async ({ launch }) => {
    const random = Random.seeded(seed);
    const apps = [await launch(), await launch()];
    for (const app of apps) await app.put({ game: 'dungeon', players: ['person'] });
    const id = await apps[0].put({ game, seed, players: ['person', 'person'] });
    await copyOver(apps[0], apps[1]);
    for (const app of apps) await ask(app, 'load', id);
    /** The position that each saved last. A game that has been played on from it still holds it. */
    const last = [];
    let conflicts = 0;

    async function sitDown(app) {
      if ((await ask(app, 'resume'))?.update.decision) return;
      const going = (await ask(app, 'saves')).filter(
        (entry) => entry.game === game && !entry.outcome && entry.players.length > 1,
      );
      await ask(app, 'load', random.pick(going).id);
    }

    async function play(side) {
      const app = apps[side];
      const { update } = await ask(app, 'resume');
      await ask(app, 'act', { serial: update.serial, actions: [random.pick(update.decision.actions)] });
      await ask(app, 'saves');
      conflicts += Number((await ask(app, 'resume')).update.id !== update.id);
      last[side] = await onTable(app);
    }

    /** The game on the table, as the app itself exports it. */
    async function onTable(app) {
      const filePath = join(app.userData, 'table.hexhall');
      await app.electron.evaluate(({ dialog }, path) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      }, filePath);
      await ask(app, 'exportEvidence');
      return textOf(await readSave(filePath));
    }

    for (let count = 0; count < EVENTS; count++) {
      const side = random.below(2);
      const event = random.pick(['play', 'play', 'play', 'copy', 'copyDuringPlay', 'copyDuringPlay', 'leave']);
      if (event === 'play' || event === 'copyDuringPlay') await sitDown(apps[side]);
      if (count % 50 === 49) {
        await apps[side][count % 100 === 49 ? 'kill' : 'quit']();
        await copyOver(apps[1 - side], apps[side]);
        apps[side] = await launch({ userData: apps[side].userData });
      } else if (event === 'leave') await ask(apps[side], 'leave');
      else if (event === 'copy') await copyOver(apps[side], apps[1 - side]);
      else if (event === 'play') await play(side);
      else {
        const from = random.below(2);
        await Promise.all([play(side), after(random.below(40)).then(() => copyOver(apps[from], apps[1 - from]))]);
      }
      if (count % 5 < 4) continue;
      for (const [each, position] of last.entries())
        if (position)
          expect(
            (await gamesOf(apps[each])).some((text) => text.startsWith(position)),
            `event ${count}`,
          ).toBe(true);
    }
    expect(conflicts).toBeGreaterThan(0);
  });
