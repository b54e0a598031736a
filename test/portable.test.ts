import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const paths = ['assets', 'docs', 'main', 'renderer', 'scripts', 'shared', 'test'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`),
);

// On Windows and macOS, importing './Table' would find table.ts before Table.tsx.
test('no two modules or folders differ only in case', () => {
  const names = [...new Set(paths.map((path) => path.replace(/\.tsx?$/, '')))];
  const last = new Map(names.map((name) => [name.toLowerCase(), name]));
  expect(names.filter((name) => last.get(name.toLowerCase()) !== name)).toEqual([]);
});

test('Windows can check out every file', () => {
  expect(paths.filter((path) => /[<>:"|?*]|[. ]$|\/(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i.test(path))).toEqual([]);
});
