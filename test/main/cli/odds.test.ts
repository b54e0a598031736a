import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { oddsOf, oddsTable } from '#main/cli/odds.ts';
import { temporaryFolder } from '#test/support/folder.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

function odds(content: string | Buffer) {
  const file = join(temporaryFolder(), 'my fight.json');
  writeFileSync(file, content);
  return oddsOf(file);
}

const QUESTION = '{ "format": 2, "game": "realm",\r\n "sides": 4, } // a note\r\n';

test.for([
  ['UTF-8', Buffer.from(QUESTION)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${QUESTION}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${QUESTION}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${QUESTION}`, 'utf16le').swap16()],
] as const)('a file in %s is read', async ([, bytes]) => {
  expect(await odds(bytes)).toEqual({ top: 0.25 });
});

test.for([
  ['', /is empty/],
  ['{\n"game": "realm"\n"sides": 4}', /line 3 is not JSON: comma expected/],
  ['{"format":99,"game":"realm"}', /newer version/],
  ['[]', /expected object/],
  ['{"game":"chess"}', /json: game: /],
  ['{"game":"realm","sides":"four"}', /json: sides: .*number/],
  ['{"game":"realm","sides":4,"side":1}', /"side"/],
] as const)('%j is refused with its cause', async ([text, cause]) => {
  await expect(odds(text)).rejects.toThrow(cause);
});

test('people get percentages', () => {
  expect(oddsTable({ hit: 1 / 3, damage: [0.75, 0.25] })).toEqual({
    hit: { '%': 33.33 },
    'damage 0': { '%': 75 },
    'damage 1': { '%': 25 },
  });
});
