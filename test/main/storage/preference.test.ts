import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Preference } from '#main/storage/preference.ts';
import { settingsSchema } from '#shared/settings.ts';
import { temporaryFolder } from '#test/support/folder.ts';

const defaults = settingsSchema.parse({});

test('the last of many quick changes is the one that lasts', async () => {
  const path = join(temporaryFolder(), 'settings.json');
  const settings = new Preference(path, settingsSchema);
  for (const volume of [0.1, 0.2, 0.3]) void settings.set({ ...defaults, volume });
  await settings.flush();
  expect(new Preference(path, settingsSchema).value).toEqual({ ...defaults, volume: 0.3 });
});

test.for([
  ['{"volume', defaults],
  ['[]', defaults],
  ['{"volume":7,"speed":"full"}', { ...defaults, speed: 'full' }],
] as const)('the file %s costs only what is wrong in it, and is never overwritten', async ([text, expected]) => {
  const folder = temporaryFolder();
  const path = join(folder, 'settings.json');
  writeFileSync(path, text);
  const settings = new Preference(path, settingsSchema);
  expect(settings.value).toEqual(expected);
  await settings.set(defaults);
  await settings.set({ ...defaults, volume: 0 });
  const [, ...aside] = readdirSync(folder).sort();
  expect(aside.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([text]);
  expect(new Preference(path, settingsSchema).value.volume).toBe(0);
});

test('a file with a byte-order mark, or with settings left out, is not damaged', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'settings.json'), '\ufeff{"volume":1}');
  const settings = new Preference(join(folder, 'settings.json'), settingsSchema);
  expect(settings.value.volume).toBe(1);
  await settings.set(defaults);
  expect(readdirSync(folder)).toEqual(['settings.json']);
});
