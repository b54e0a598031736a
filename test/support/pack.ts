import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { builtInContent, games } from '#main/games/registry.ts';
import { faultText } from '#main/storage/faults.ts';
import { validate } from '#main/storage/packs/issues.ts';
import type { GameId } from '#shared/game.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';

/** Text and bytes are written as they are, and anything else as indented JSON. */
export type PackFiles = Record<string, unknown>;

export const textOf = (data: unknown): string => (typeof data === 'string' ? data : JSON.stringify(data, null, 2));

const bytesOf = (data: unknown) => (data instanceof Uint8Array ? data : Buffer.from(textOf(data)));

export const under = (folder: string, files: PackFiles): PackFiles =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [folder + path, data]));

export const zipOf = (files: PackFiles): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, bytesOf(data)])), {
      level: 1,
      mtime: '2020-01-01',
    }),
  );

export function writePack(folder: string, files: PackFiles): string {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(data));
  }
  return folder;
}

/** What an author is told of a game's whole content, a line for each mistake. */
export const refusalsOf = (game: GameId, content: unknown): string =>
  validate(games[game].contentSchema, content, 'en')
    .issues.map(({ cause }) => faultText(cause))
    .join('\n');

/** One new hero for Realm, with an icon that no built-in card has. */
export function heroPack(name = 'Wren the Tinker'): PackFiles {
  const { heroes, figures } = builtInContent('realm') as RealmContent;
  return {
    'heroes.json': { game: 'realm', heroes: [{ ...heroes[0], id: 'wren', art: ['unicycle'] }], figures: { wren: figures.lissa } },
    'locales/en/realm-cards.json': { wren: { name } },
  };
}
