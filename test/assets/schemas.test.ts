import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { schemaText } from '#main/storage/packs/schema.ts';
import { GAME_IDS } from '#shared/game.ts';

const stored = (game) => readFileSync(`assets/schemas/${game}.schema.json`, 'utf8').replaceAll('\r', '');
const validator = (game) => z.fromJSONSchema(JSON.parse(stored(game)));

test.for(GAME_IDS)('the schema of %s is current, and takes each built-in file', (game) => {
  expect(stored(game) === schemaText(game), 'run: npm run -s cli -- schemas assets/schemas').toBe(true);
  const schema = validator(game);
  for (const file of readdirSync(`assets/content/${game}`))
    expect(schema.safeParse(JSON.parse(readFileSync(`assets/content/${game}/${file}`, 'utf8'))).error, file).toBeUndefined();
});

test('a schema takes a piece of a group and a removal, but no piece of a card and no misspelt key', () => {
  const schema = validator('arena');
  const takes = (warband) => schema.safeParse({ game: 'arena', warbands: [{ id: 'swarm', ...warband }] }).success;
  expect(takes({ cards: [{ id: 'pelt', remove: true }] })).toBe(true);
  expect(takes({ cards: [{ id: 'pelt', type: 'gambit' }] })).toBe(false);
  expect(takes({ color: '#806040' })).toBe(false);
});
