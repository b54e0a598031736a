import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

type Import = [folder: string, from: string];

const FORBIDDEN: Import[] = [
  ['main/engine', 'electron'],
  ['main/engine', 'node:fs'],
  ['main/engine', '#main/games/registry.ts'],
  ['main/games/realm', 'electron/main'],
  ['main/games/realm', 'node:crypto'],
  ['main/games/realm', '#main/storage/save.ts'],
  ['main/games/realm', '../dungeon/index.ts'],
  ['main/games/realm/ai', '../../dungeon/index.ts'],
  ['main/games/realm', '#main/games/registry.ts'],
  ['main/games/realm', '#shared/games/arena/view.ts'],
  ['main/games/fifth', '#shared/games/arena/view.ts'],
  ['main/games/realm/rules', '../ai/normal.ts'],
  ['main/games/realm/rules/combat', '../../view/odds.ts'],
  ['main/games/realm/ai', '#main/ai/search.ts'],
  ['main/storage', 'electron'],
  ['main/storage', '#main/app/session.ts'],
  ['main/ai', '#main/games/realm/index.ts'],
  ['main/app', '#main/games/realm/rules/state.ts'],
  ['main/cli', '#main/app/session.ts'],
  ['shared', '#main/engine/match.ts'],
  ['shared/games/realm', '#main/engine/list.ts'],
  ['shared/games/realm', '../arena/view.ts'],
  ['renderer', '#main/engine/match.ts'],
  ['renderer/shell', 'node:path'],
  ['renderer/shell', '#renderer/games/realm/state.ts'],
  ['renderer/hud', '#shared/games/realm/constants.ts'],
  ['renderer/hud', '#renderer/table/camera.ts'],
  ['renderer/hud', '#renderer/play/playback.ts'],
  ['renderer/table', '#renderer/hud/Button.tsx'],
  ['renderer/table/figures', '#renderer/games/realm/index.ts'],
  ['renderer/play', '#renderer/shell/navigation.ts'],
  ['renderer/play/board', '../playback.ts'],
  ['renderer/play/board', '#renderer/play/hints.ts'],
  ['renderer/play/board', '../setup/plan.ts'],
  ['renderer/play/board', '#renderer/games/registry.ts'],
  ['renderer/games/realm', '../battle/Hud.tsx'],
  ['renderer/games/realm', '#renderer/shell/navigation.ts'],
  ['renderer/games/realm', '#main/games/realm/rules/state.ts'],
];

const ALLOWED: Import[] = [
  ['main/games', './realm/index.ts'],
  ['main/games/realm', '#main/engine/list.ts'],
  ['main/games/realm', '#shared/games/realm/view.ts'],
  ['main/games/realm/ai/solver', '../../rules/state.ts'],
  ['main/games/fifth', '#shared/games/fifth/view.ts'],
  ['main/storage', '#main/games/registry.ts'],
  ['main/app', 'electron'],
  ['renderer/shell', '#renderer/games/registry.ts'],
  ['renderer/games/realm', '#renderer/hud/Button.tsx'],
  ['renderer/play/board', '#renderer/table/camera.ts'],
  ['renderer/play/board', './grid.ts'],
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
  write('scripts/one-game.grit', readFileSync('scripts/one-game.grit', 'utf8'));
  for (const each of [...FORBIDDEN, ...ALLOWED]) write(fileOf(each), `import { name } from '${each[1]}';\nname();\n`);
  write('shared/hen.ts', "import { egg } from './egg';\nexport const hen = () => egg;\n");
  write('shared/egg.ts', "import { hen } from './hen';\nexport const egg = () => hen;\n");
  const lint = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  report = spawnSync(process.execPath, lint, { cwd: root, encoding: 'utf8' }).stdout.split('\n');
  rmSync(root, { recursive: true });
}, 60_000);

test.for(FORBIDDEN)('the linter forbids %s to import %s', (each) => {
  expect(complaints(fileOf(each))).toMatch(/::error .*(plugin|noRestrictedImports|noNodejsModules)/);
});

test.for(ALLOWED)('the linter lets %s import %s', (each) => {
  expect(complaints(fileOf(each))).toBe('');
});

test('the linter forbids a cycle', () => {
  expect(complaints('shared/hen.ts')).toContain('noImportCycles');
});
