import { z } from 'zod';
import { GAME_IDS, type GameId } from '../../shared/game';
import { placeText, type Stock } from '../../shared/pack';
import { builtInContent, games } from '../games/registry';
import { faultText } from '../storage/faults';
import { type Compiled, compile } from '../storage/packs/compile';
import { readPack } from '../storage/packs/folder';

/** A path such as `skills[3].orbs`. */
const placeOf = (issue: z.core.$ZodIssue) => z.core.toDotPath(issue.path);

function counted(game: GameId): Record<string, number> {
  const kit = games[game];
  const { data, error } = kit.contentSchema.safeParse(kit.builtIn);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Error(`${game}: ${[placeOf(issue), issue.message].filter(Boolean).join(': ')}`);
  return kit.count(data);
}

export const countBuiltIn = () => Object.fromEntries(GAME_IDS.map((game) => [game, counted(game)]));

/** Throws the first mistake. */
async function builtFrom(folders: string[]): Promise<Compiled['built']> {
  const { built, mistakes, count } = await compile(await Promise.all(folders.map(readPack)));
  const [first] = mistakes;
  if (!first) return built;
  const place = placeText({ ...first, file: `${first.pack}/${first.file}` });
  throw new Error(`${place}: ${faultText(first.cause)}${count > 1 ? ` (The first of ${count} mistakes.)` : ''}`);
}

/** For each game that a pack touches: its content with the pack, and what the pack changes. */
export async function countPack(folder: string): Promise<Record<string, Record<string, number>>> {
  const built = await builtFrom([folder]);
  const counts = GAME_IDS.flatMap((game) => {
    const own = built[game];
    return own ? [[game, { ...games[game].count(own.stock.content), ...own.changes }]] : [];
  });
  return Object.fromEntries(counts);
}

export async function stockOf(game: GameId, folders: string[] = []): Promise<Stock> {
  if (folders.length === 0) return { content: builtInContent(game) };
  const own = (await builtFrom(folders))[game];
  if (!own) throw new Error(`${folders.join(', ')} holds nothing for ${game}`);
  return own.stock;
}
