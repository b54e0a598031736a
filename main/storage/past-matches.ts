import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { matchesOf } from '#main/engine/campaign/conditions.ts';
import { Fault } from '#shared/fault.ts';
import { MOST_SAVE_BYTES } from '#shared/ipc.ts';
import { decodeBytes, encodeSave, readSave, writeSave } from './save.ts';
import { pastIdOf, type Save, type Stored } from './stored.ts';

const ignore = () => undefined;

const asMatch = (save: Stored): Save => {
  if (!save.match) throw new Fault('notASave');
  return save;
};

const alone = (save: Save): Save => ({ ...save, name: undefined, picture: undefined, campaign: undefined });
const pack = async (bytes: Buffer | string) => (await promisify(deflate)(bytes)).toString('base64');

/** A match as an exported campaign holds it. */
export const packMatch = (save: Save): Promise<string> => pack(encodeSave(alone(save)));

/** The finished matches of campaigns, a folder for each run. A match's file is written once, so copies of a campaign share it. */
export class PastMatches {
  /** By path. They are tried again at each flush. */
  private readonly unwritten = new Map<string, Save>();

  constructor(private readonly folder: string) {}

  folderOf(run: string): string {
    return join(this.folder, run);
  }

  /** A disk that fails must not stop the campaign, so this never rejects. */
  async keep(save: Save): Promise<void> {
    if (!save.campaign) return;
    this.unwritten.set(this.path(save.campaign.run, pastIdOf(save)), alone(save));
    await this.flush();
  }

  async flush(): Promise<void> {
    for (const [path, save] of this.unwritten) await writeSave(path, save).then(() => this.unwritten.delete(path), ignore);
  }

  async read(run: string, id: string): Promise<Save> {
    const path = this.path(run, id);
    return this.unwritten.get(path) ?? asMatch(await readSave(path));
  }

  /** A campaign with its past matches inside it, for export. One whose file is gone is left out. */
  async gather<Kind extends Stored>(save: Kind): Promise<Kind> {
    if (!save.campaign) return save;
    const past: Record<string, string> = {};
    for (const { id } of matchesOf(save.campaign)) {
      if (!id) continue;
      const path = this.path(save.campaign.run, id);
      const unwritten = this.unwritten.get(path);
      const packed = await (unwritten ? packMatch(unwritten) : readFile(path).then(pack, ignore));
      if (packed) past[id] = packed;
    }
    return { ...save, past };
  }

  /** The reverse of `gather`. It throws a Fault if a match cannot be read or written. */
  async scatter<Kind extends Stored>(save: Kind): Promise<Kind> {
    const { campaign, past } = save;
    for (const { id } of campaign ? matchesOf(campaign) : []) {
      const packed = id && past?.[id];
      if (!campaign || !packed || existsSync(this.path(campaign.run, id))) continue;
      const bytes = await promisify(inflate)(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_SAVE_BYTES }).catch(() =>
        Promise.reject(new Fault('saveInvalid')),
      );
      await writeSave(this.path(campaign.run, id), asMatch(decodeBytes(bytes)));
    }
    return { ...save, past: undefined };
  }

  private path(run: string, id: string): string {
    return join(this.folderOf(run), `${id}.json`);
  }
}
