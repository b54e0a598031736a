import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MODULE = 'virtual:icons';
const RESOLVED = `\0${MODULE}`;

const texts = (folder: string, kind: RegExp) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => kind.test(file))
    .map((file) => readFileSync(join(ROOT, folder, file), 'utf8'));

/** The game icons that the source names as `gi:` literals, and that content names in a card's `art`. */
export function namedIcons(): string[] {
  const source = texts('renderer', /\.tsx?$/).flatMap((text) => text.match(/(?<=['"]gi:)[a-z0-9-]+(?=['"])/g) ?? []);
  const art = texts('assets', /\.json$/).flatMap((text) => text.match(/(?<="art":\s*)\[[^\]]*\]/g) ?? []);
  return [...new Set([...source, ...art.flatMap((list): string[] => JSON.parse(list))])].sort();
}

/** Serves `virtual:icons`: the path data of the icons in use, out of a set of four thousand. */
export function gameIcons(): Plugin {
  let bundled = '';
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return;
      const icons: Record<string, { body: string }> = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons;
      const names = namedIcons();
      bundled = names.join();
      for (const name of names) if (!icons[name]) this.warn(`there is no game icon named "${name}"`);
      const paths = names.map((name) => [name, icons[name]?.body.match(/ d="([^"]+)"/)?.[1]]);
      return `export default ${JSON.stringify(Object.fromEntries(paths))};`;
    },
    hotUpdate({ modules }) {
      const icons = this.environment.moduleGraph.getModuleById(RESOLVED);
      return icons && namedIcons().join() !== bundled ? [...modules, icons] : undefined;
    },
  };
}
