import { copyFile, stat } from 'node:fs/promises';
import { Fault } from '#shared/fault.ts';
import type { Records } from '#shared/profile.ts';
import { errorCode } from '../save.ts';
import { writeWhole } from '../write.ts';
import { type Entry, History } from './history.ts';
import { type Identity, parseProfile, profileText, readHead, readProfileText, salvage } from './profile-file.ts';
import { recordsOf } from './records.ts';

/** It differs once something has written the file. Null when there is none. */
const versionOf = (path: string): Promise<string | null> =>
  stat(path).then(
    ({ size, mtimeMs, ino }) => [size, mtimeMs, ino].join(),
    (error) => (['ENOENT', 'ENOTDIR'].includes(errorCode(error)) ? null : Promise.reject(error)),
  );

/** One profile and its file. The history is read when first wanted, and merged with the file's before each write. */
export class Profile {
  records: Records = recordsOf([]);
  /** How many entries its history has. */
  size = 0;
  /** It holds something that its file does not. */
  unwritten = false;
  /** Its file was found damaged, and whoever rebuilds it has not yet taken note. */
  damaged = false;
  readonly history = new History();
  /** That of the file as it was last read whole or written. */
  private version?: string | null;
  /** The file is damaged, and no copy of it has been set aside. */
  private inTheWay = false;

  constructor(
    readonly path: string,
    public identity: Identity,
  ) {}

  /** Throws a Fault for a file of a newer format, and the system's error for one that cannot be read. */
  static async open(path: string, id: string): Promise<Profile> {
    const head = await readHead(path);
    const profile = new Profile(path, { name: '', createdAt: Date.now(), aliases: [], ...head?.identity, id });
    if (head) Object.assign(profile, { records: head.records, size: head.entries });
    else await profile.read();
    return profile;
  }

  answersTo(id: string | undefined): boolean {
    const { identity } = this;
    return id === undefined ? identity.first === true : id === identity.id || identity.aliases.includes(id);
  }

  change(change: Partial<Identity>): void {
    this.identity = { ...this.identity, ...change };
    this.unwritten = true;
  }

  /** It may come before the history is read. */
  add(entries: Entry[]): void {
    if (!this.history.add(entries)) return;
    this.unwritten = true;
    if (this.version !== undefined) this.count();
  }

  /** Takes in all that the file holds, unless it is as it was last seen. Of a damaged one it takes what can be read. */
  async read(): Promise<void> {
    const version = await versionOf(this.path);
    if (version === this.version) return;
    const { identity, history } = version === null ? { identity: undefined, history: [] } : await this.readWhole();
    const own = this.identity;
    const aliases = [...new Set([...own.aliases, ...(identity?.aliases ?? [])])];
    this.identity = { ...(this.unwritten ? own : (identity ?? own)), id: own.id, aliases };
    this.history.add(history);
    this.version = version;
    if (version === null || this.inTheWay || this.history.size > history.length) this.unwritten = true;
    this.count();
  }

  async write(): Promise<void> {
    if (!this.unwritten) return;
    await this.read();
    if (this.inTheWay) await copyFile(this.path, `${this.path}.damaged-${Date.now()}`);
    this.inTheWay = false;
    // Before the write, so that what is added meanwhile is written next.
    this.unwritten = false;
    try {
      await writeWhole(this.path, this.text());
      this.version = await versionOf(this.path);
    } catch (error) {
      this.unwritten = true;
      throw error;
    }
  }

  /** The history must have been read. */
  text(): string {
    return profileText({ identity: this.identity, history: this.history.entries }, this.records);
  }

  private async readWhole(): Promise<ReturnType<typeof salvage>> {
    const text = await readProfileText(this.path);
    this.inTheWay = false;
    try {
      return parseProfile(text);
    } catch (error) {
      if (!(error instanceof Fault) || error.code === 'profileNewer') throw error;
      this.damaged = true;
      this.inTheWay = true;
      return salvage(text);
    }
  }

  private count(): void {
    this.records = recordsOf(this.history.entries);
    this.size = this.history.size;
  }
}
