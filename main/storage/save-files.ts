// Which files in the folder of saves belong to which game.
import { readdir } from 'node:fs/promises';
import { z } from 'zod';
import { idFrom, TEMPORARY } from './file-id.ts';
import type { Revision } from './revisions.ts';

/** The endings of the earlier autosaves, the latest first. */
export const EARLIER = ['previous', 'previous-2', 'previous-3'] as const;

const OWN = /^([^.]+)\.(json|damaged|previous(?:-[23])?|([0-9a-f]{8})-(\d+)\.latest)(\.tmp-\w+)?$/;
const COPIED = /^(.*)\.(?:json|previous(?:-[23])?)$/;

/**
 * The last position that one writer saved is kept under this name too. No other position ever has the name, so no copying
 * between computers can replace it.
 */
export const latestName = (id: string, [writer, count]: Revision) => `${id}.${writer}-${count}.latest`;

export interface LatestFile {
  name: string;
  /** Of the game that it was written for. */
  id: string;
  revision: Revision;
}

export interface GameFiles {
  id: string;
  /** A file that the app did not name: it is listed and read, but play never writes to it. */
  foreign: boolean;
  /** It may be missing. */
  main: string;
  earlier: string[];
  /** Its mark of damage, and what a write that was cut short has left. */
  litter: string[];
}

export interface SaveFiles {
  games: Map<string, GameFiles>;
  latest: LatestFile[];
}

export const foreignFiles = (main: string, earlier: string[] = []): GameFiles => ({
  id: idFrom(main),
  foreign: true,
  main,
  earlier,
  litter: [],
});

const uuid = z.uuid();

export async function readSaveFiles(folder: string): Promise<SaveFiles> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isFile() || entry.isSymbolicLink() ? entry.name : [])).sort();
  const games = new Map<string, GameFiles>();
  const latest: LatestFile[] = [];
  const copies = new Map<string, string[]>();
  for (const name of names) {
    const [, id = '', ending = '', writer, count, temporary] = name.match(OWN) ?? [];
    if (games.has(id) || uuid.safeParse(id).success) {
      const game = games.get(id) ?? { id, foreign: false, main: `${id}.json`, earlier: [], litter: [] };
      games.set(id, game);
      if (temporary || ending === 'damaged') game.litter.push(name);
      else if (writer) latest.push({ name, id, revision: [writer, Number(count)] });
      else if (ending !== 'json') game.earlier.push(name);
    } else if (!TEMPORARY.test(name)) {
      // A copy's earlier autosaves were copied with it, and sort after it.
      const key = name.match(COPIED)?.[1]?.concat('.json') ?? name;
      copies.set(key, [...(copies.get(key) ?? []), name]);
    }
  }
  for (const [main = '', ...earlier] of copies.values()) games.set(idFrom(main), foreignFiles(main, earlier));
  return { games, latest };
}
