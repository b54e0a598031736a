import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const PREFACE = `Hexhall contains the works below, each under its own licence.
Electron and Chromium come with theirs, as LICENSE.electron.txt and LICENSES.chromium.html.`;

/** It comes with no text of its licence, so this notice stands for it. */
const ICON_PACKAGE = '@iconify-json/game-icons';
const ICONS = `Icons from https://game-icons.net (CC-BY-3.0)

By Lorc, Delapouite and the other contributors named at https://game-icons.net/about.html,
under the Creative Commons Attribution 3.0 licence: https://creativecommons.org/licenses/by/3.0/
Hexhall colours and combines them.`;

/** The folders of the packages that any of the bundles has taken code or a font from. */
const bundled = new Set<string>();

const packageOf = (file: string) => file.replaceAll('\\', '/').match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];

/** For a package that names its licence and leaves out the text. Ours is the standard one, from its first "Permission". */
function standardText(name: string, licence: string, author = `the authors of ${name}`): string {
  if (licence !== 'MIT') throw new Error(`${name} is bundled, and does not come with the text of its licence`);
  return readFileSync(join(ROOT, 'LICENSE'), 'utf8')
    .replace(/^.*?(?=Permission)/s, `Copyright (c) ${author}\n\n`)
    .trim();
}

function notice(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) texts.push(standardText(name, license, author?.name ?? author));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Writes `out/THIRD-PARTY-LICENSES.txt`, for all the bundles that it has been given to so far.
 * Vite's own `build.license` writes a file for each bundle, and sees neither fonts nor workers.
 */
export function licences(): Plugin {
  let root = ROOT;
  return {
    name: 'licences',
    apply: 'build',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((made) => (made.type === 'chunk' ? made.moduleIds : made.originalFileNames));
      for (const folder of sources.map(packageOf))
        if (folder && !folder.endsWith(ICON_PACKAGE)) bundled.add(resolve(root, folder));
    },
    writeBundle() {
      const notices = [...new Set([...bundled].map(notice))].sort();
      writeFileSync(
        join(ROOT, 'out/THIRD-PARTY-LICENSES.txt'),
        `${[PREFACE, ICONS, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`,
      );
    },
  };
}
