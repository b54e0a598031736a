import { readFileSync, writeFile } from 'atomically';
import type { ZodType } from 'zod';

/** A small value that lasts in a JSON file. The schema must give a default for whatever is missing. */
export class Preference<Value> {
  value: Value;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    schema: ZodType<Value>,
  ) {
    try {
      this.value = schema.parse(JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      this.value = schema.parse({});
    }
  }

  /** The value holds for this run even when the promise rejects. */
  set(value: Value): Promise<void> {
    this.value = value;
    const written = writeFile(this.path, `${JSON.stringify(value, null, 2)}\n`, { timeout: 1000 });
    this.writing = written.catch(() => {});
    return written;
  }

  async flush(): Promise<void> {
    await this.writing;
  }
}
