import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Preference } from '../../../main/storage/preference';
import { settingsSchema } from '../../../shared/settings';
import { temporaryFolder } from '../../support/folder';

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
] as const)('the file %s costs only what is wrong in it', ([text, expected]) => {
  const path = join(temporaryFolder(), 'settings.json');
  writeFileSync(path, text);
  expect(new Preference(path, settingsSchema).value).toEqual(expected);
});
