import { z } from 'zod';
import type { ListKit } from '#main/engine/game.ts';
import { distinct } from '#main/engine/list.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { sentenceFrom } from '#main/storage/faults.ts';
import { readListFile } from '#main/storage/list-files.ts';
import type { GameId } from '#shared/game.ts';

/** A legal deck or army, with the part of its game that knows how to play it. */
export interface PlayerList {
  kit: ListKit;
  list: unknown;
}

/** Reads the file of `--list`. Throws an error that says why its deck or army cannot be played. */
export async function readPlayerList(file: string, game: GameId, content: unknown): Promise<PlayerList> {
  const kit = games[game].lists;
  if (!kit) throw new Error(`${game} has no decks or armies, so it takes no --list`);
  try {
    const { format, fields } = await readListFile(file, game);
    if (format > FORMAT) throw new Error(`format ${format} needs a newer version of Hexhall`);
    const list = kit.schema.parse(fields.list);
    const reasons = kit.faults(content, list).map((fault) => sentenceFrom(kit.faultMessages, fault));
    if (reasons.length > 0) throw new Error(distinct(reasons).join(' '));
    return { kit, list };
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? `this is not a deck or an army for ${game}` : (cause as Error).message;
    throw new Error(`${file}: ${reason}`, { cause });
  }
}
