import { z } from 'zod';
import { builtInContent, games } from '#main/games/registry.ts';
import { faultText } from '#main/storage/faults.ts';
import { type Compiled, compile } from '#main/storage/packs/compile.ts';
import { readPack } from '#main/storage/packs/folder.ts';
import { validate } from '#main/storage/packs/issues.ts';
import { LISTED, Report } from '#main/storage/packs/source.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { type CombinedContent, type Mistake, placeText } from '#shared/pack.ts';

function counted(game: GameId): Record<string, number> {
  const kit = games[game];
  const { content, issues } = validate(kit.contentSchema, kit.builtIn, 'en');
  const [issue] = issues;
  if (issue) throw new Error(`${game}: ${[z.core.toDotPath(issue.path), faultText(issue.cause)].filter(Boolean).join(': ')}`);
  return kit.count(content);
}

export const countBuiltIn = () => Object.fromEntries(GAME_IDS.map((game) => [game, counted(game)]));

const told = (mistake: Mistake) =>
  `${placeText({ ...mistake, file: `${mistake.pack}/${mistake.file}` })}: ${faultText(mistake.cause)}`;

/** Throws the first mistake, after giving them all to `list`. */
async function builtFrom(paths: string[], list?: (line: string) => void): Promise<Compiled['built']> {
  const { built, mistakes, count } = await compile(await Promise.all(paths.map(readPack)), 'en', GAME_IDS, new Report(LISTED));
  const [first] = mistakes;
  if (!first) return built;
  for (const mistake of mistakes) list?.(told(mistake));
  const more = ` (The first of ${count} mistakes${list ? '' : '; content --all lists them'}.)`;
  throw new Error(`${told(first)}${count > 1 ? more : ''}`);
}

/** For each game that a pack touches: its content with the pack, and what the pack changes. */
export async function countPack(path: string, list?: (line: string) => void): Promise<Record<string, Record<string, number>>> {
  const built = await builtFrom([path], list);
  const counts = GAME_IDS.flatMap((game) => {
    const own = built[game];
    return own ? [[game, { ...games[game].count(own.combined.content), ...own.changes }]] : [];
  });
  return Object.fromEntries(counts);
}

export async function contentWithPacks(game: GameId, paths: string[] = []): Promise<CombinedContent> {
  if (paths.length === 0) return { content: builtInContent(game) };
  const own = (await builtFrom(paths))[game];
  if (!own) throw new Error(`${paths.join(', ')} holds nothing for ${game}`);
  return own.combined;
}
