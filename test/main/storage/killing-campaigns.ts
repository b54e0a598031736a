import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { matchesOf } from '#main/engine/campaign/conditions.ts';
import { sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { openProfiles } from '#main/storage/profiles/recorder.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { GAME_IDS } from '#shared/game.ts';
import { begun } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { buildSaver } from './killing.ts';

/** Kills it within 25 ms of one of its first replies, and gives the last journal that it told of. */
async function playAndKill(script, userData, id, random) {
  const child = spawn(process.execPath, [script, userData, id, String(random.seed())], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [replies, delay] = [1 + random.below(12), random.below(25)];
  const lines = [];
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) === replies) setTimeout(() => child.kill('SIGKILL'), delay);
  });
  const [status, signal] = await once(child, 'close');
  expect(signal ?? status).toBeOneOf(['SIGKILL', 0]);
  return { killed: signal !== null, told: JSON.parse(lines.findLast((line) => line.endsWith(']')) ?? '[]') };
}

/** A journal as a list of facts, to which play can only add. */
const factsOf = (journal) =>
  journal.flatMap(({ node, camp = [], choice, match }) => [node, ...camp, choice ?? [], match ?? []].flat());

/** Each game's campaign in turn goes on from whatever the last kill left of it. Gives the kills that left a match on the table. */
export async function expectCampaignsToSurvive(kills: number, seed: number): Promise<number> {
  const script = await buildSaver('campaigner.ts');
  const userData = temporaryFolder();
  const library = () => new SaveStore(join(userData, 'saves'));
  const random = Random.seeded(seed);
  const going = new Map();
  let inMatches = 0;
  for (let done = 0; done < kills; ) {
    const game = GAME_IDS[done % GAME_IDS.length];
    const id = going.get(game) ?? (await library().add(begun(game, { seed: random.seed(), players: ['person', 'person'] })));
    const { killed, told } = await playAndKill(script, userData, id, random);

    const saveStore = library();
    const { save, recovered } = await saveStore.read(id);
    const { record, progress } = campaignOf(save);
    expect(recovered).toBe(false);
    expect(factsOf(record.journal).slice(0, factsOf(told).length)).toEqual(factsOf(told));
    for (const past of matchesOf(save.campaign).slice(-2)) await saveStore.pastMatches.read(progress.run, past.id);

    const campaigns = (await saveStore.list()).filter((entry) => entry.game === game).map(({ campaign }) => campaign);
    const recorder = await openProfiles(userData, saveStore);
    const records = recorder.profiles.view().records.games[game];
    await recorder.close();
    expect(records?.total.played ?? 0).toBe(sum(campaigns, ({ matches }) => matches));
    expect(records?.campaigns[progress.id]?.finished ?? 0).toBe(campaigns.filter(({ status }) => status !== 'going').length);

    if (progress.status === 'going') going.set(game, id);
    else going.delete(game);
    done += Number(killed);
    inMatches += Number(killed && save.match !== undefined);
  }
  return inMatches;
}
