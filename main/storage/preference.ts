import { existsSync, readFileSync, renameSync } from 'node:fs';
import type { ZodType } from 'zod';
import { FORMAT, type Migration, migrationsFrom } from '#main/engine/migration.ts';
import { same } from '#shared/game.ts';
import { numberedText, splitFormat } from './format.ts';
import { decode } from './text.ts';
import { writeWhole } from './write.ts';

/** A small value that lasts in a JSON file. The schema must give a default for whatever is missing. */
export class Preference<Value extends object> {
  value: Value;
  /** The file holds something that could not be used, so it is set aside before the first change is written. */
  private damaged: boolean;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    schema: ZodType<Value>,
    migrations: Migration[] = [],
  ) {
    try {
      const { format, data: found } = splitFormat(JSON.parse(decode(readFileSync(path))));
      for (const { migrate } of migrationsFrom(format, migrations)) migrate(found);
      this.value = schema.parse(found);
      this.damaged = format > FORMAT || !same({ ...this.value, ...found }, this.value);
    } catch (error) {
      this.value = schema.parse({});
      this.damaged = (error as NodeJS.ErrnoException).code !== 'ENOENT';
    }
  }

  /** The value holds for this run even when the promise rejects. */
  set(value: Value): Promise<void> {
    this.value = value;
    const written = this.write(value);
    this.writing = written.catch(() => {});
    return written;
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private async write(value: Value): Promise<void> {
    if (this.damaged && existsSync(this.path)) renameSync(this.path, `${this.path}.damaged-${Date.now()}`);
    this.damaged = false;
    await writeWhole(this.path, numberedText(value));
  }
}
