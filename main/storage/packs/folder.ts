import { lstat, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { stripComments } from 'jsonc-parser';
import { Fault } from '../../../shared/fault';
import { errorCode } from '../save';
import { decode } from '../text';

export const MOST_PACK_BYTES = 20_000_000;
const MOST_ENTRIES = 2000;

/** A pack's JSON files, in the order of their paths. */
export interface Pack {
  name: string;
  files: { path: string; text: string }[];
}

/** What systems, editors and tools leave in a folder, and the schemas. */
const LITTER =
  /^(\.|~\$|#.*#$|(thumbs\.db|desktop\.ini|__macosx|node_modules)$)|(~|\.(bak|orig|swp|tmp|schema\.json))$|zone\.identifier$/i;

/** Whether a file with another ending was meant to be read. */
const looksLikeJson = (name: string, text: string) =>
  /\.json/i.test(name) || /^\s*\{\s*"/.test(stripComments(text.slice(0, 4096)));

/** Throws a Fault for a folder that cannot be a pack. Nothing is read until the whole has been weighed. */
export async function readPack(folder: string): Promise<Pack> {
  const name = basename(resolve(folder)).normalize();
  const reading = <Result>(path: string, work: (path: string) => Promise<Result>) =>
    work(join(folder, path)).catch((error) => {
      throw new Fault('packUnreadable', { file: path || name, reason: errorCode(error) });
    });
  if (!(await reading('', (path) => stat(path))).isDirectory()) throw new Fault('packNotAFolder', { pack: name });

  const paths: string[] = [];
  const waiting = [''];
  let bytes = 0;
  for (const path of waiting) {
    const entry = path ? await reading(path, (whole) => lstat(whole)) : undefined;
    if (entry?.isSymbolicLink()) throw new Fault('packLink', { file: path });
    if (entry?.isFile()) {
      paths.push(path);
      bytes += entry.size;
      if (bytes > MOST_PACK_BYTES) throw new Fault('packTooLarge', { pack: name });
    } else if (!entry || entry.isDirectory()) {
      for (const inner of await reading(path, (whole) => readdir(whole)))
        if (!LITTER.test(inner)) waiting.push(path ? `${path}/${inner}` : inner);
      if (waiting.length > MOST_ENTRIES) throw new Fault('packTooManyFiles', { pack: name });
    }
  }

  const files: Pack['files'] = [];
  for (const path of paths.sort()) {
    const text = decode(await reading(path, (whole) => readFile(whole)));
    if (/\.jsonc?$/i.test(path)) files.push({ path, text });
    else if (looksLikeJson(basename(path), text)) throw new Fault('packMisnamed', { file: path, ending: '.json' });
  }
  if (files.length === 0) throw new Fault('packEmpty', { pack: name });
  return { name, files };
}
