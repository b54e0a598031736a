import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

type Import = [folder: string, from: string];

const FORBIDDEN: Import[] = [
  ['main/engine', 'electron'],
  ['main/engine', 'node:fs'],
  ['main/engine', '../games/registry'],
  ['main/games/realm', 'electron/main'],
  ['main/games/realm', 'node:crypto'],
  ['main/games/realm', '../../storage/save'],
  ['main/games/realm', '../dungeon'],
  ['main/games/realm', '../registry'],
  ['main/games/realm', '../../../shared/games/arena/view'],
  ['main/storage', 'electron'],
  ['main/storage', '../app/session'],
  ['main/ai', '../games/realm'],
  ['main/app', '../games/realm/state'],
  ['main/cli', '../app/session'],
  ['shared', '../main/engine/match'],
  ['shared/games/realm', '../../../main/engine/list'],
  ['renderer', '../main/engine/match'],
  ['renderer/shell', 'node:path'],
  ['renderer/shell', '../games/realm/state'],
  ['renderer/hud', '../../shared/games/realm/words'],
  ['renderer/table/figures', '../../games/realm'],
  ['renderer/games/realm', '../battle/Hud'],
  ['renderer/games/realm', '../../../main/games/realm/state'],
];

const ALLOWED: Import[] = [
  ['main/games', './realm'],
  ['main/games/realm', '../../engine/list'],
  ['main/games/realm', '../../../shared/games/realm/view'],
  ['main/storage', '../games/registry'],
  ['main/app', 'electron'],
  ['renderer/shell', '../games/registry'],
  ['renderer/games/realm', '../../hud/Button'],
];

const fileOf = ([folder, from]: Import) => `${folder}/${from.replace(/\W/g, '_')}.ts`;
let report: string[];
const complaints = (file: string) => report.filter((line) => line.replaceAll('\\', '/').includes(file)).join('\n');

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'hexhall-imports-'));
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  write('biome.json', JSON.stringify({ ...JSON.parse(readFileSync('biome.json', 'utf8')), vcs: undefined }));
  for (const each of [...FORBIDDEN, ...ALLOWED]) write(fileOf(each), `import { name } from '${each[1]}';\nname();\n`);
  write('shared/hen.ts', "import { egg } from './egg';\nexport const hen = () => egg;\n");
  write('shared/egg.ts', "import { hen } from './hen';\nexport const egg = () => hen;\n");
  const lint = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  report = spawnSync(process.execPath, lint, { cwd: root, encoding: 'utf8' }).stdout.split('\n');
  rmSync(root, { recursive: true });
}, 60_000);

test.for(FORBIDDEN)('the linter forbids %s to import %s', (each) => {
  expect(complaints(fileOf(each))).toMatch(/::error .*(noRestrictedImports|noNodejsModules)/);
});

test.for(ALLOWED)('the linter lets %s import %s', (each) => {
  expect(complaints(fileOf(each))).toBe('');
});

test('the linter forbids a cycle', () => {
  expect(complaints('shared/hen.ts')).toContain('noImportCycles');
});
