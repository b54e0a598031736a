import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { readPack } from '#main/storage/packs/folder.ts';
import { figureSchema } from '#shared/figure.ts';
import { GAME_IDS, isOutcome } from '#shared/game.ts';

const DOCS = join(import.meta.dirname, '../../docs');
const read = (...path: string[]) => readFileSync(join(DOCS, ...path), 'utf8');
const within = (data): unknown[] => [data, ...(typeof data === 'object' && data ? Object.values(data).flatMap(within) : [])];

/** Every key and every word that a schema knows. */
const wordsOf = (schema) =>
  within(z.toJSONSchema(schema, { io: 'input' })).flatMap((node) => [
    ...Object.keys(node?.properties ?? {}),
    ...(node?.enum ?? []).filter((word) => typeof word === 'string'),
    ...(typeof node?.const === 'string' ? [node.const] : []),
  ]);

const PAGES = readdirSync(join(DOCS, 'content'));

test.for([...GAME_IDS, 'figures'])('the pages on %s have every word of its validators', (page) => {
  const common = page === 'figures' ? [] : ['cards.md', 'campaigns.md'];
  const text = [...PAGES.filter((file) => file.startsWith(page)), ...common].map((file) => read('content', file)).join('');
  const elsewhere = page === 'figures' ? [] : wordsOf(figureSchema);
  const words = wordsOf(games[page]?.contentSchema ?? figureSchema).filter((word) => !elsewhere.includes(word));
  expect(words.length).toBeGreaterThan(50);
  expect([...new Set(words)].filter((word) => !text.includes(`\`${word}\``))).toEqual([]);
});

const isLanguage = ({ properties = {} }) =>
  properties.do?.const === 'each' || properties.with || properties.is?.enum?.includes('or');

/** The greatest length of each list in a JSON Schema, with the list's path. */
function* ceilingsIn(node, path = ''): Generator<[string, number]> {
  // What is inside the card language, or a campaign, is on its own page.
  if (typeof node !== 'object' || isLanguage(node)) return;
  if (path === '.campaigns' || path === '.trials') return;
  if (node.maxItems && !node.prefixItems && path !== '.twists') yield [path, node.maxItems];
  for (const [key, part] of Object.entries(node.properties ?? {})) yield* ceilingsIn(part, `${path}.${key}`);
  for (const form of [...(node.anyOf ?? []), ...(node.oneOf ?? [])]) yield* ceilingsIn(form, path);
  yield* ceilingsIn(node.items, node.items?.type === 'array' ? `${path}[]` : path);
  yield* ceilingsIn(node.additionalProperties, `${path}.*`);
}

test.for(GAME_IDS)('the table of the longest lists is that of the schemas of %s', (game) => {
  const rows = [...read('content.md').matchAll(new RegExp(`^\\| \`${game}\` +\\| (\\d+) +\\|(.*)`, 'gm'))];
  const told = rows.flatMap(([, most, names]) => names.match(/(?<=`)[\w.*[\]]+(?=`)/g).map((name) => [name, Number(most)]));
  const names = told.map(([name]) => name).sort((a, b) => b.length - a.length);
  const lists = [...ceilingsIn(z.toJSONSchema(games[game].contentSchema, { io: 'input' }))];
  const found = {};
  for (const [path, most] of lists) {
    const name = names.find((each) => path.endsWith(`.${each}`)) ?? path;
    // An ability's effects have two forms, and the table gives the longer.
    if (name !== 'effects' && name in found) expect(most, path).toBe(found[name]);
    found[name] = Math.max(most, found[name] ?? 0);
  }
  expect(Object.fromEntries(told)).toEqual(found);
});

test("each snippet of the walk-through stands in the example's file", () => {
  const snippets = [...read('content.md').matchAll(/```jsonc\n\/\/ (\S+\.json)\n([^`]*)```/g)];
  expect(snippets.length).toBeGreaterThan(8);
  for (const [, file, snippet] of snippets) expect(within(parse(read('example-pack', file)))).toContainEqual(parse(snippet));
});

const { built, mistakes } = await compile([await readPack(join(DOCS, 'example-pack'))]);

test('the example has no mistake, adds to each game, and replaces one card', () => {
  expect(mistakes).toEqual([]);
  expect(GAME_IDS.map((game) => built[game].changes.added > 0 && built[game].changes.replaced)).toEqual([1, 0, 0, 0]);
});

/** For each game: its options, and the events by which the pack's things are seen to be played. */
const PLAYS = {
  realm: [
    { scenario: 'wasp-summer', heroes: ['odile', null, null, null] },
    [
      { type: 'invoked', card: 'odile' },
      { type: 'fightBegan', foe: 'honey-bear' },
      { type: 'used', card: 'travelling-hive' },
      { type: 'destroyed' },
      { type: 'villainChanged', card: 'winged-queen' },
      { type: 'cardAdded', card: 'royal-guard' },
    ],
  ],
  dungeon: [
    { adventure: 'sweet-tooth', party: [{}, {}, {}] },
    [
      { type: 'slain', card: 'wax-king' },
      { type: 'used', card: 'royal-jelly' },
      { type: 'gained', card: 'bee-smoker' },
    ],
  ],
  arena: [
    { sides: [{ warband: 'coven' }, { warband: 'coven' }] },
    [
      { type: 'laid', board: 'walled-apiary' },
      { type: 'played', card: 'tell-the-bees' },
      { type: 'upgraded', card: 'waxed-cloak' },
      { type: 'upgraded', card: 'queens-veil' },
    ],
  ],
  battle: [
    { factions: ['daqan', 'daqan'] },
    [
      { type: 'attacked', kind: 'skep-throwers' },
      { type: 'attacked', kind: 'hive-bearers' },
      { type: 'played', card: 'kicked-hive' },
    ],
  ],
};

test.for(GAME_IDS)("sooner or later the normal bots play the example's new things in %s", (id) => {
  const kit = games[id];
  const game = kit.create(built[id].combined.content, kit.optionsSchema.parse(PLAYS[id][0]));
  let awaited = PLAYS[id][1];
  for (let seed = 1; awaited.length > 0 && seed <= 60; seed++) {
    const [match, random] = [Match.start(game, seed), Random.seeded(seed)];
    for (let { next } = match; awaited.length > 0 && !isOutcome(next); { next } = match) {
      match.play(game.normal(game.determinize(match.state, next.seat, random), next, random));
      for (const { event } of match.log.splice(0)) {
        const seen = { ...event, kind: match.state.units?.[event.unit]?.kind };
        awaited = awaited.filter((wanted) => Object.keys(wanted).some((key) => seen[key] !== wanted[key]));
      }
    }
    game.check(match.state);
  }
  expect(awaited).toEqual([]);
});
