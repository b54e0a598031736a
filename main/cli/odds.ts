import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { splitFormat } from '#main/storage/format.ts';
import { readHandwritten } from '#main/storage/text.ts';
import { GAME_IDS } from '#shared/game.ts';

type Chances = Record<string, number | number[]>;

function causeOf(error: Error): string {
  const [issue] = error instanceof z.ZodError ? error.issues : [];
  return issue ? [z.core.toDotPath(issue.path), issue.message].filter(Boolean).join(': ') : error.message;
}

export async function oddsOf(file: string): Promise<Chances> {
  try {
    const { format, data } = splitFormat(await readHandwritten(file));
    if (format > FORMAT) throw new Error(`format ${format} needs a newer version of Hexhall`);
    const { game, ...question } = z.looseObject({ game: z.enum(GAME_IDS) }).parse(data);
    const kit = games[game];
    if (!kit.odds) throw new Error(`there are no odds to work out for ${game}`);
    return kit.odds(question);
  } catch (cause) {
    throw new Error(`${file}: ${causeOf(cause as Error)}`, { cause });
  }
}

/** One row for each chance. A list gives the chance of each amount, from 0. */
export function oddsTable(chances: Chances): Record<string, { '%': number }> {
  const rows = Object.entries(chances).flatMap(([name, value]): [string, number][] =>
    Array.isArray(value) ? value.map((chance, amount) => [`${name} ${amount}`, chance]) : [[name, value]],
  );
  return Object.fromEntries(rows.map(([name, chance]) => [name, { '%': Number((100 * chance).toFixed(2)) }]));
}
