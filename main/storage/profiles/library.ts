// The finished games in the library of saves, as cheaply as they can be found.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { readSummary, summarise } from '../listing.ts';
import { readSave } from '../save.ts';
import type { SaveStore } from '../save-store.ts';
import type { Stored } from '../stored.ts';

export interface Finished {
  /** It differs once the file holds something else. */
  key: string;
  /** It is a past match of a campaign. */
  past?: true;
  summary(): Promise<SaveSummary>;
  read(): Promise<Stored>;
}

const isFinished = (entry: SaveEntry): entry is SaveSummary =>
  'game' in entry && (entry.outcome !== null || (entry.campaign !== undefined && entry.campaign.status !== 'going'));

function pastMatch(folder: string, name: string): Finished {
  const path = join(folder, name);
  const whole = async () => summarise(name, await readSave(path), (await stat(path)).mtimeMs);
  return {
    key: name,
    past: true,
    summary: async () => (await readSummary(name, path).catch(whole)).entry,
    read: () => readSave(path),
  };
}

/** No file is opened. */
export async function finishedIn(saveStore: SaveStore, entries: SaveEntry[]): Promise<Finished[]> {
  const folder = saveStore.pastMatches.folderOf('');
  const names = await readdir(folder, { recursive: true }).catch((): string[] => []);
  const saves = entries.filter(isFinished).map((entry) => ({
    key: `${entry.id} ${entry.savedAt}`,
    summary: async () => entry,
    read: async () => (await saveStore.read(entry.id)).save,
  }));
  return [...saves, ...names.filter((name) => name.endsWith('.json')).map((name) => pastMatch(folder, name))];
}
