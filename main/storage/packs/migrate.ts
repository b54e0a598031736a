import { type Fields, isFields } from '#main/engine/merge.ts';
import { FORMAT, migrationsFrom } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import type { GameId } from '#shared/game.ts';
import { formatSchema } from '../format.ts';
import type { Report, Source } from './source.ts';

/** The format that a file names. Undefined, with a mistake, for one that this version cannot read. */
export function formatOf(file: Source, report: Report): number | undefined {
  const format = formatSchema.safeParse(isFields(file.data) ? file.data.format : undefined).data;
  if (format !== undefined && format <= FORMAT) return format;
  const cause = format ? { code: 'packNewer', values: { format } } : { code: 'packWantsFormat', values: { format: FORMAT } };
  report.add(cause, { file, path: ['format'] });
}

/** Brings one file of content to today's format, by the migrations that serve the content in a save. */
export function migrateContent(game: GameId, content: Fields, format: number): void {
  try {
    for (const migration of migrationsFrom(format, games[game].migrations)) migration.content?.(content);
  } catch {
    // The file had a mistake in its own format too, which validation will name.
  }
}

/** The key of one of a pack's messages, as it is today. */
export const migrateMessage = (game: GameId, key: string, format: number): string =>
  migrationsFrom(format, games[game].migrations).reduce((now, { message }) => message?.(now) ?? now, key);
