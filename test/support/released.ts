import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const FIXTURES = join(import.meta.dirname, '../fixtures');

/** The formats that a release has written. Their fixtures never change. */
export const RELEASED = [1];

/** The texts in one archive of `scripts/store-fixtures.ts`, by their paths. */
export const releasedFiles = (format: number, archive: string): Record<string, string> =>
  JSON.parse(brotliDecompressSync(readFileSync(join(FIXTURES, `format-${format}`, `${archive}.json.br`))).toString());

/** The saves of a game in a released format, by name. */
export function releasedSaves(format: number, game: string): Record<string, string> {
  const loose = readdirSync(join(FIXTURES, 'saves')).filter(
    (name) => name.startsWith(game) && name.includes(`-format-${format}.`),
  );
  const texts = loose.map((name) => [name, readFileSync(join(FIXTURES, 'saves', name), 'utf8')]);
  return { ...releasedFiles(format, game), ...Object.fromEntries(texts) };
}
