import { basename, parse } from 'node:path';
import { faultData } from '#main/storage/faults.ts';
import { decodeBytes, readSave, writeSave } from '#main/storage/save.ts';
import type { SaveStore } from '#main/storage/save-store.ts';
import type { Stored } from '#main/storage/stored.ts';
import { Fault } from '#shared/fault.ts';
import { fitName, type Imported } from '#shared/ipc.ts';
import { EXTENSION } from './identity.ts';

/** The system's file dialogs. */
export interface Pickers {
  toOpen(): Promise<string[]>;
  /** Undefined when the player thinks better of it. */
  toSave(suggestion: string): Promise<string | undefined>;
}

/** A name for a dialog to suggest, made of a title's words alone, so that it is one plain file on every system. */
export function fileNameFor(title: string, extension = EXTENSION): string {
  const menuMessages = [...(title.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? []).join(' ')].slice(0, 50).join('').trim();
  const device = /^(con|prn|aux|nul|com\p{N}|lpt\p{N})?$/iu.test(menuMessages);
  return `${device ? `Hexhall ${menuMessages}`.trim() : menuMessages}.${extension}`;
}

/** Saves on their way to and from files of the player's own. An imported file is copied, and never written to. */
export class Exchange {
  constructor(
    private readonly saveStore: SaveStore,
    private readonly pickers: Pickers,
    /** Paths from the command line, which wait here until the window asks. */
    private readonly named: string[],
  ) {}

  async export(save: Stored, title: string): Promise<string | null> {
    const path = await this.pickers.toSave(fileNameFor(title));
    if (!path) return null;
    await writeSave(path, await this.saveStore.pastMatches.gather(save));
    return basename(path);
  }

  async importPicked(): Promise<Imported[]> {
    return this.importPaths(await this.pickers.toOpen());
  }

  importNamed(): Promise<Imported[]> {
    return this.importPaths(this.named.splice(0));
  }

  importBytes(file: string, bytes: Uint8Array): Promise<Imported> {
    return this.take(file, async () => decodeBytes(bytes));
  }

  private async importPaths(paths: string[]): Promise<Imported[]> {
    const results: Imported[] = [];
    for (const path of paths) results.push(await this.take(basename(path), () => readSave(path)));
    return results;
  }

  private async take(file: string, read: () => Promise<Stored>): Promise<Imported> {
    try {
      const save = await read();
      // A campaign goes by its own name.
      const name = save.name || (save.campaign ? undefined : fitName(parse(file).name));
      return { file, id: await this.saveStore.add({ ...save, name }) };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { file, fault: faultData(error) };
    }
  }
}
