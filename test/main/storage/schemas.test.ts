import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { FIXTURES, RELEASED } from '#test/support/released.ts';
import { narrowings, STORED_SCHEMAS, snapshotOf } from '#test/support/stored-schemas.ts';

const snapshotPath = (format, name) => join(FIXTURES, `format-${format}`, 'schemas', `${name}.json`);

describe.for(Object.keys(STORED_SCHEMAS))('the stored schemas of %s', (name) => {
  const today = snapshotOf(STORED_SCHEMAS[name]);

  test('are those of the snapshot', async () => {
    // A released format's snapshot is only read, so that `vitest -u` cannot rewrite it: raise FORMAT.
    if (RELEASED.includes(FORMAT)) expect(today).toBe(readFileSync(snapshotPath(FORMAT, name), 'utf8'));
    else await expect(today).toMatchFileSnapshot(snapshotPath(FORMAT, name));
  });

  test.for(RELEASED)('take all that they took in format %i, or have a migration', (format) => {
    const released = JSON.parse(readFileSync(snapshotPath(format, name), 'utf8'));
    const migrated = (part) => games[name]?.migrations.some((migration) => migration.to > format && part in migration);
    // Format 1 stored only what a campaign carries, which is now a part of `campaign`.
    for (const part of Object.keys(released).filter((each) => !migrated(each === 'carried' ? 'campaign' : each)))
      expect(narrowings(released[part], JSON.parse(today)[part]), part).toEqual([]);
  });
});

const step = (name, shape = {}) => z.strictObject({ step: z.literal(name), ...shape });
const stateWith = (shape, steps = [step('move'), step('rest', { n: z.int().max(9) })]) =>
  z.strictObject({ gold: z.int(), steps: z.array(z.discriminatedUnion('step', steps)), ...shape });
const changes = (schema) => narrowings(...[stateWith({}), schema].map((state) => JSON.parse(snapshotOf({ state })).state));

test.for([
  ['a field with a default', stateWith({ lore: z.int().default(0) })],
  ['a field with a fallback', stateWith({ lore: z.int().catch(0) })],
  ['a new step', stateWith({}, [step('move'), step('shop'), step('rest', { n: z.int().max(9) })])],
  ['a looser limit', stateWith({}, [step('move'), step('rest', { n: z.int().max(10) })])],
])('%s needs no migration', ([, schema]) => expect(changes(schema)).toEqual([]));

test.for([
  ['a required field', stateWith({ lore: z.int() })],
  ['a field that is gone', stateWith({}).omit({ gold: true })],
  ['another type', stateWith({ gold: z.string() })],
  ['a renamed step', stateWith({}, [step('walk'), step('rest', { n: z.int().max(9) })])],
  ['a tighter limit', stateWith({}, [step('move'), step('rest', { n: z.int().max(8) })])],
  ['a new refinement', stateWith({ gold: z.int().refine((gold) => gold !== 13) })],
])('%s needs a migration', ([, schema]) => expect(changes(schema)).not.toEqual([]));
