import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMAT } from '#main/engine/migration.ts';
import { builtInContent } from '#main/games/registry.ts';
import { Fault } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import type { AddedPack, CombinedContent, Mistakes, NameAnswer, PackEntry } from '#shared/pack.ts';
import { errorCode } from '../save.ts';
import { writeWhole } from '../write.ts';
import { compile } from './compile.ts';
import { readPack } from './folder.ts';
import { idOfName, keptFiles, readKept } from './kept.ts';
import type { Pack } from './pack.ts';

const NAMES_SHOWN = 4;

const notKept = (error: unknown) => Promise.reject(new Fault('packNotKept', { reason: errorCode(error) }));

/** macOS writes the accents of a file's name apart, and Git on Windows changes line ends. */
const filesText = ({ files }: Pack) =>
  JSON.stringify(files.map(({ path, text }) => [path.normalize(), text.replaceAll('\r\n', '\n')]).sort());

/** The packs that have been added, each copied into one file, `<id>.json`. The id comes from the name. */
export class Packs {
  /** Checking a pack is slow, so each version of its file is checked once in a language. */
  private readonly entries = new Map<string, { key: string; entry: Promise<PackEntry> }>();
  /** A deck builder asks for the same at every click. */
  private last: { key: string; combined: CombinedContent } | undefined;
  /** Its name is taken, and it waits for the player's answer. */
  private offered: Pack | undefined;
  private adding: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly language: () => Language,
  ) {}

  /** In the order of their names, and a copy after its original. */
  async list(): Promise<PackEntry[]> {
    const entries = await Promise.all([...(await keptFiles(this.folder))].map(([id, file]) => this.entry(id, file)));
    return entries.sort((a, b) => a.name.localeCompare(b.name) || (a.copy ?? '').localeCompare(b.copy ?? ''));
  }

  /** Adds a folder or a zip, as `keep` does. */
  async add(path: string): Promise<AddedPack> {
    return this.keep(await readPack(path));
  }

  /** A pack with mistakes is kept too, to be listed with them. If another has its name, it is refused, and left to `settle`. */
  keep(pack: Pack): Promise<AddedPack> {
    return this.inTurn(async () => {
      const files = await keptFiles(this.folder);
      if (!files.has(idOfName(pack.name))) return this.write(pack, 'added');
      for (const [id, file] of files) {
        const kept = await readKept(join(this.folder, file));
        const isNamesake = 'files' in kept && [kept.name, kept.name.replace(/ \(\d+\)$/, '')].includes(pack.name);
        if (isNamesake && filesText(kept) === filesText(pack)) return { ...(await this.entry(id, file)), result: 'unchanged' };
      }
      this.offered = pack;
      throw new Fault('packNameTaken', { pack: pack.name });
    });
  }

  settle(name: string, answer: NameAnswer): Promise<AddedPack> {
    return this.inTurn(async () => {
      const pack = this.offered;
      if (pack?.name !== name) throw new Fault('badRequest');
      this.offered = undefined;
      if (answer === 'replace') return this.write(pack, 'replaced');
      const files = await keptFiles(this.folder);
      let number = 2;
      while (files.has(idOfName(`${name} (${number})`))) number++;
      return this.write({ ...pack, name: `${name} (${number})` }, 'added');
    });
  }

  async remove(id: string): Promise<void> {
    const file = (await keptFiles(this.folder)).get(id);
    if (file) await rm(join(this.folder, file), { force: true }).catch(notKept);
    this.forget(id);
  }

  /** A game's content with some packs, or else why they do not go together. */
  async combine(game: GameId, ids: string[]): Promise<CombinedContent | Mistakes> {
    const packs = await Promise.all(ids.map((id) => this.read(id)));
    const { built, ...report } = await compile(packs, this.language(), [game]);
    return report.count > 0 ? report : (built[game]?.combined ?? { content: builtInContent(game) });
  }

  async combined(game: GameId, ids: string[]): Promise<CombinedContent> {
    const key = `${game} ${ids}`;
    const combined = this.last?.key === key ? this.last.combined : await this.combine(game, ids);
    if ('mistakes' in combined) throw new Fault('packUnusable');
    this.last = { key, combined };
    return combined;
  }

  /** Two packs that are added at once must not both find a name free. */
  private inTurn(work: () => Promise<AddedPack>): Promise<AddedPack> {
    const done = this.adding.then(work);
    this.adding = done.catch(() => {});
    return done;
  }

  private async write(pack: Pack, result: AddedPack['result']): Promise<AddedPack> {
    const id = idOfName(pack.name);
    await writeWhole(join(this.folder, `${id}.json`), JSON.stringify({ format: FORMAT, ...pack })).catch(notKept);
    this.forget(id);
    return { ...(await this.entry(id, `${id}.json`)), result };
  }

  private forget(id: string): void {
    this.entries.delete(id);
    this.last = undefined;
  }

  private async read(id: string): Promise<Pack> {
    const file = (await keptFiles(this.folder)).get(id);
    const kept = file && (await readKept(join(this.folder, file)));
    if (!kept || 'fault' in kept) throw new Fault('packUnusable');
    return kept;
  }

  private async entry(id: string, file: string): Promise<PackEntry> {
    const version = await stat(join(this.folder, file)).then(({ ctimeMs, size }) => `${ctimeMs} ${size}`, errorCode);
    const key = `${this.language()} ${version}`;
    const known = this.entries.get(id);
    if (known?.key === key) return known.entry;
    this.forget(id);
    const entry = this.check(id, file);
    this.entries.set(id, { key, entry });
    return entry;
  }

  private async check(id: string, file: string): Promise<PackEntry> {
    const kept = await readKept(join(this.folder, file));
    const about = { id, name: kept.name ?? file, ...(file !== `${id}.json` && { copy: file }) };
    const unusable = (fault: PackEntry['fault']) => ({ ...about, holds: {}, mistakes: [], count: 0, fault });
    if ('fault' in kept) return unusable(kept.fault);
    // One pack that cannot be checked must not hide the others.
    const compiled = await compile([kept], this.language()).catch(() => undefined);
    if (!compiled) return unusable({ code: 'packDamaged', values: {} });
    const { built, ...report } = compiled;
    const holds = Object.entries(built).map(([game, { changes, names }]) => [
      game,
      { ...changes, names: names.slice(0, NAMES_SHOWN) },
    ]);
    return { ...about, holds: Object.fromEntries(holds), ...report };
  }
}
