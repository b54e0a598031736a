import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Fault } from '../../../shared/fault';
import type { GameId } from '../../../shared/game';
import type { Language } from '../../../shared/language';
import { type Mistakes, type PackEntry, packIdSchema, type Stock } from '../../../shared/pack';
import { FORMAT } from '../../engine/migration';
import { builtInContent } from '../../games/registry';
import { formatSchema } from '../format';
import { errorCode } from '../save';
import { writeWhole } from '../write';
import { compile } from './compile';
import { type Pack, readPack } from './folder';

/** Its files are kept as their author wrote them, each in its own format. */
export const keptSchema = z.object({
  format: formatSchema,
  name: z.string(),
  files: z.array(z.object({ path: z.string(), text: z.string() })),
});
const NAMES_SHOWN = 4;

const notKept = (error: unknown) => Promise.reject(new Fault('packNotKept', { reason: errorCode(error) }));

/** The packs that have been added, each copied into one file, `<id>.json`. The id comes from the name, so adding again replaces. */
export class Packs {
  /** Checking a pack is slow, so each is checked once in a language. */
  private readonly entries = new Map<string, { language: Language; entry: Promise<PackEntry> }>();
  /** A deck builder asks for the same at every click. */
  private last: { key: string; stock: Stock } | undefined;

  constructor(
    private readonly folder: string,
    private readonly language: () => Language,
  ) {}

  /** In the order of their names. */
  async list(): Promise<PackEntry[]> {
    const names = await readdir(this.folder).catch((error): string[] => {
      if (errorCode(error) === 'ENOENT') return [];
      throw new Fault('packUnreadable', { file: 'packs', reason: errorCode(error) });
    });
    const ids = names.flatMap((name) => packIdSchema.safeParse(name.match(/^(.*)\.json$/)?.[1]).data ?? []);
    return (await Promise.all(ids.map((id) => this.entry(id)))).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** A pack with mistakes is kept too, to be listed with them. */
  async add(folder: string): Promise<PackEntry> {
    const pack = await readPack(folder);
    const id = createHash('sha256').update(pack.name).digest('hex').slice(0, 16);
    await writeWhole(this.path(id), JSON.stringify({ format: FORMAT, ...pack })).catch(notKept);
    this.forget(id);
    return this.entry(id);
  }

  async remove(id: string): Promise<void> {
    await rm(this.path(id), { force: true }).catch(notKept);
    this.forget(id);
  }

  /** A game's content with some packs, or else why they do not go together. */
  async combine(game: GameId, ids: string[]): Promise<Stock | Mistakes> {
    const packs = await Promise.all(ids.map((id) => this.read(id))).catch(() => Promise.reject(new Fault('packUnusable')));
    const { built, ...report } = await compile(packs, this.language(), [game]);
    return report.count > 0 ? report : (built[game]?.stock ?? { content: builtInContent(game) });
  }

  async stock(game: GameId, ids: string[]): Promise<Stock> {
    const key = `${game} ${ids}`;
    const stock = this.last?.key === key ? this.last.stock : await this.combine(game, ids);
    if ('mistakes' in stock) throw new Fault('packUnusable');
    this.last = { key, stock };
    return stock;
  }

  private path = (id: string) => join(this.folder, `${id}.json`);

  private forget(id: string): void {
    this.entries.delete(id);
    this.last = undefined;
  }

  private async read(id: string): Promise<Pack> {
    return keptSchema.parse(JSON.parse(await readFile(this.path(id), 'utf8')));
  }

  private entry(id: string): Promise<PackEntry> {
    const language = this.language();
    const known = this.entries.get(id);
    const entry = known?.language === language ? known.entry : this.check(id, language);
    this.entries.set(id, { language, entry });
    return entry;
  }

  private async check(id: string, language: Language): Promise<PackEntry> {
    let name = id;
    try {
      const pack = await this.read(id);
      name = pack.name;
      const { built, ...report } = await compile([pack], language);
      const holds = Object.entries(built).map(([game, { changes, names }]) => [
        game,
        { ...changes, names: names.slice(0, NAMES_SHOWN) },
      ]);
      return { id, name, holds: Object.fromEntries(holds), ...report };
    } catch {
      const cause = { code: 'packDamaged', values: {} };
      return {
        id,
        name,
        holds: {},
        count: 1,
        mistakes: [{ pack: name, file: `${id}.json`, line: 1, column: 1, path: '', cause }],
      };
    }
  }
}
