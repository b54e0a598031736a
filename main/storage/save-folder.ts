// Reads the folder of saves: what games it holds, and the latest of each that is whole.
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Fault } from '#shared/fault.ts';
import type { SaveEntry } from '#shared/ipc.ts';
import { faultData } from './faults.ts';
import { idFrom } from './file-id.ts';
import { type Listed, readSummary, summarise } from './listing.ts';
import { includesRevision, type Revision } from './revisions.ts';
import { type Loaded, readSave } from './save.ts';
import { foreignFiles, type GameFiles, type LatestFile, type SaveFiles } from './save-files.ts';

/** What an earlier autosave may make good. A save from a newer version, or one that is locked, is not damaged. */
const DAMAGE = [
  'saveMissing',
  'saveEmpty',
  'saveCutOff',
  'saveAltered',
  'saveInvalid',
  'notASave',
  'saveTooLarge',
  'saveTooDeep',
];
/** The faults of a file that is certainly a save. Under a name of its own, any other file is passed over. */
const OF_A_SAVE = ['saveCutOff', 'saveAltered', 'saveInvalid', 'saveNewer'];

const ignore = () => undefined;
const modifiedAt = async (path: string) => (await stat(path).catch(ignore))?.mtimeMs ?? 0;

export interface Found {
  save: Loaded;
  /** The file that it was read from. */
  name: string;
  /** The game's main file is missing or damaged. */
  recovered: boolean;
}

export async function readWhole(folder: string, files: GameFiles, latest: LatestFile[]): Promise<Found> {
  const read = async (name: string): Promise<Found> => ({
    save: await readSave(join(folder, name)),
    name,
    recovered: name !== files.main,
  });
  try {
    return await read(files.main);
  } catch (fault) {
    if (!(fault instanceof Fault && DAMAGE.includes(fault.code))) throw fault;
    // Damage that leaves a file's length alone does not show at a glance, so this mark tells the list to read it all.
    if (!files.foreign && fault.code !== 'saveMissing') await writeFile(join(folder, `${files.id}.damaged`), '').catch(ignore);
    const own = latest.filter(({ id }) => id === files.id);
    const dated = await Promise.all(own.map(async ({ name }) => ({ name, time: await modifiedAt(join(folder, name)) })));
    for (const name of [...dated.sort((a, b) => b.time - a.time).map((each) => each.name), ...files.earlier]) {
      const found = await read(name).catch(ignore);
      if (found) return found;
    }
    throw fault;
  }
}

/** Undefined for files that hold no game. */
async function entryOf(folder: string, files: GameFiles, latest: LatestFile[]): Promise<Listed<SaveEntry> | undefined> {
  const { id, foreign, main, litter } = files;
  const copy = foreign ? { copy: { file: main } } : {};
  try {
    const whole = async () => {
      const { save, name } = await readWhole(folder, files, latest);
      return summarise(id, save, await modifiedAt(join(folder, name)));
    };
    const { entry, revisions } = await (litter.includes(`${id}.damaged`)
      ? whole()
      : readSummary(id, join(folder, main)).catch(whole));
    return { entry: { ...entry, ...copy }, revisions };
  } catch (error) {
    const fault = faultData(error instanceof Fault ? error : new Fault('saveInvalid'));
    if (fault.code === 'saveMissing' || (foreign && !OF_A_SAVE.includes(fault.code))) return undefined;
    return { entry: { id, savedAt: await modifiedAt(join(folder, main)), fault }, revisions: [] };
  }
}

/** How far each writer's positions are held by some game. */
function reachedBy(listed: Listed<SaveEntry>[]): Map<string, number> {
  const reached = new Map<string, number>();
  for (const [writer, count] of listed.flatMap(({ revisions }) => revisions))
    reached.set(writer, Math.max(count, reached.get(writer) ?? 0));
  return reached;
}

/** Every game, and as a game of its own each writer's last position that no game has reached: its file was replaced. */
export async function listFolder(folder: string, { games, latest }: SaveFiles): Promise<Listed<SaveEntry>[]> {
  const listed: Listed<SaveEntry>[] = [];
  for (const files of games.values()) {
    const entry = await entryOf(folder, files, latest);
    if (entry) listed.push(entry);
    await nextTurn();
  }
  const reached = reachedBy(listed);
  const replaced: (Listed<SaveEntry> & { revision: Revision })[] = [];
  for (const { name, revision } of latest.filter(({ revision: [writer, count] }) => count > (reached.get(writer) ?? 0))) {
    const found = await entryOf(folder, foreignFiles(name), []);
    if (found && 'game' in found.entry) replaced.push({ ...found, entry: { ...found.entry, copy: 'replaced' }, revision });
  }
  const isPassed = (each: (typeof replaced)[number]) =>
    replaced.some((other) => other !== each && includesRevision(other.revisions, each.revision));
  return [...listed, ...replaced.filter((each) => !isPassed(each))];
}

/** The copies of last positions that go when a game is deleted: its own, and those that would be listed in its place. */
export function latestOnlyOf(id: string, { latest }: SaveFiles, listed: Listed<SaveEntry>[]): string[] {
  return latest.flatMap(({ name, id: owner, revision }) => {
    const holders = listed.flatMap(({ entry, revisions }) => (includesRevision(revisions, revision) ? entry.id : []));
    const listedItself = holders.includes(idFrom(name));
    return !listedItself && (owner === id || holders.join() === id) ? name : [];
  });
}

/** The run of this game's campaign, unless another game needs its past matches, or one that cannot be read may. */
export function runOnlyOf(id: string, listed: Listed<SaveEntry>[]): string | undefined {
  const runOf = (entry?: SaveEntry) => (entry && 'game' in entry ? entry.campaign?.run : undefined);
  const run = runOf(listed.find(({ entry }) => entry.id === id)?.entry);
  return listed.some(({ entry }) => entry.id !== id && ('fault' in entry || runOf(entry) === run)) ? undefined : run;
}
