import { posix } from 'node:path';
import { stripComments } from 'jsonc-parser';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS } from '#shared/game.ts';
import { gatherFiles, isJsonFile, type Tree } from '#shared/pack-files.ts';
import { decode } from '../text.ts';

/** A pack's JSON files, in the order of their paths. */
export interface Pack {
  name: string;
  files: { path: string; text: string }[];
}

const GAMES = GAME_IDS.join('|');
/** The key `game` and its value, as YAML, TOML, JavaScript or a word processor has them. */
const GAME_KEY = new RegExp(`(^|[{,])[^\\S\\n]*["'“‘]?game["'”’]?\\s*[:=]\\s*["'“‘]?(${GAMES})\\b`, 'm');
const CONTENT_NAME = new RegExp(
  `(^|/)(${GAMES})(-cards|-story|-places)?\\.(ya?ml|toml|xml|ini|js|[ct]sv|xlsx?|ods|numbers)$`,
  'i',
);
/** Notes may quote content, and a script may write it. */
const NOT_CONTENT = /\.(md|markdown|rst|adoc|html?|[cm]?[jt]s|py|sh|ps1|bat)$|(^|\/)(readme|changelog|notes?)[^/]*$/i;

const looksLikeJson = (path: string, head: string) =>
  /\.json/i.test(posix.basename(path)) || /^\s*\{\s*"/.test(stripComments(head));
const looksLikeContent = (path: string, head: string) =>
  CONTENT_NAME.test(path) || (!NOT_CONTENT.test(path) && GAME_KEY.test(head));
/** A file's name without its ending. Message files share their names, so theirs begins with their language. */
const stemOf = (path: string) => `${path.match(/locales\/\w+\//i) ?? ''}${posix.parse(path).name}`.toLowerCase();

/** Throws a Fault for a folder that cannot be a pack, or that has content in a file which would be passed over. */
export async function packOf(name: string, tree: Tree): Promise<Pack> {
  const all = (await gatherFiles(name, tree)).map(({ path, bytes }) => ({ path, text: decode(bytes) }));
  const files = all.filter(({ path }) => isJsonFile(path));
  // `arena.yaml` is taken for the source of `arena.json`, if the pack has that.
  const stems = new Set(files.map(({ path }) => stemOf(path)));
  for (const { path, text } of all.filter(({ path }) => !isJsonFile(path))) {
    if (looksLikeJson(path, text)) throw new Fault('packMisnamed', { file: path, ending: '.json' });
    if (!stems.has(stemOf(path)) && looksLikeContent(path, text)) throw new Fault('packNotJson', { file: path, ending: '.json' });
  }
  if (files.length === 0) throw new Fault('packEmpty', { pack: name });
  return { name: name.normalize(), files };
}
