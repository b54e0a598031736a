import type { Packs } from '#main/storage/packs/library.ts';
import { packOf } from '#main/storage/packs/pack.ts';
import { namesIn, treeOf } from '#main/storage/packs/tree.ts';
import { zippedPack } from '#main/storage/packs/zip.ts';
import type { Handlers } from '#shared/ipc.ts';
import type { PackReplies } from '#shared/pack-requests.ts';
import { repertoireOf } from './repertoire.ts';

export interface PackServices {
  packs: Packs;
  /** Undefined when the player thinks better of it. */
  pickPack(kind: 'folder' | 'zip'): Promise<string | undefined>;
  showAuthorFiles(): Promise<void>;
}

function droppedFolder(name: string, files: { path: string; bytes: Uint8Array<ArrayBuffer> }[]) {
  const listed = files.map(({ path, bytes }) => ({
    names: namesIn(path),
    item: { kind: 'file', size: bytes.length, read: async (length: number) => bytes.subarray(0, length) } as const,
  }));
  return packOf(name, treeOf(name, listed));
}

export const packHandlers: Handlers<keyof PackReplies, PackServices> = {
  packs: (_, { packs }) => packs.list(),
  async addPack(kind, { packs, pickPack }) {
    const path = await pickPack(kind);
    return path ? packs.add(path) : null;
  },
  dropPack: async (dropped, { packs }) =>
    packs.keep(await ('zip' in dropped ? zippedPack(dropped.name, dropped.zip) : droppedFolder(dropped.name, dropped.files))),
  settlePack: ({ name, answer }, { packs }) => packs.settle(name, answer),
  removePack: (id, { packs }) => packs.remove(id).then(() => null),
  showAuthorFiles: (_, { showAuthorFiles }) => showAuthorFiles().then(() => null),
  combinePacks: ({ game, packs: ids }, { packs }) => packs.combine(game, ids),
  repertoire: (chosen, { packs }) => repertoireOf(packs, chosen),
};
