import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { games } from '#main/games/registry.ts';
import { faultText } from '#main/storage/faults.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { validate } from '#main/storage/packs/issues.ts';
import { GAME_IDS } from '#shared/game.ts';
import { LANGUAGES } from '#shared/language.ts';

const checksIn = (language) => JSON.parse(readFileSync(`assets/locales/${language}/faults.json`, 'utf8')).checks;
const quotedIn = (text) => text.match(/(?<=“)[^{”]+(?=”)/g) ?? [];
const SOURCE = ['shared', 'main/storage/packs']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .flatMap((path) => (path.endsWith('.ts') ? readFileSync(path, 'utf8') : []))
  .join('\n');

test.for(LANGUAGES)('each check has a message in %s, which quotes the same keys and words of the format', (language) => {
  const own = checksIn(language);
  for (const [check, english] of Object.entries(checksIn('en'))) {
    expect(own[check], check).toBeTypeOf('string');
    for (const word of quotedIn(english)) expect(own[check], check).toContain(word);
  }
});

test('each message belongs to a check', () => {
  expect(Object.keys(checksIn('en')).filter((check) => !SOURCE.includes(`'${check}'`))).toEqual([]);
});

// `refuse` takes only a known check, but zod takes any text for a pattern or a refinement.
test.for(GAME_IDS)('no pattern or refinement of %s is refused in words of its own', (game) => {
  const checks = new Set();
  z.toJSONSchema(games[game].contentSchema, {
    io: 'input',
    override: ({ zodSchema }) => {
      for (const check of zodSchema._zod.def.checks ?? []) checks.add(check);
    },
  });
  const codes = [...checks].flatMap((check) => {
    const { def } = check._zod;
    if (def.pattern) return validate(z.string().check(check), '\n', 'en').issues.map(({ cause }) => cause.code);
    return def.fn ? def.error?.() : [];
  });
  expect(codes.length).toBeGreaterThan(2);
  const known = ['packWantsId', ...Object.keys(checksIn('en')).map((check) => `checks.${check}`)];
  expect(codes.filter((code) => !known.includes(code))).toEqual([]);
});

test.for([
  ['ja', /「brenna」に「second-wind」というパワーはありません/],
  ['ru', /У героя «brenna» нет таланта «second-wind»/],
])('what a pack breaks outside itself is told in %s', async ([language, sentence]) => {
  const text = JSON.stringify({ game: 'dungeon', powers: [{ id: 'second-wind', remove: true }] });
  const { mistakes } = await compile([{ name: 'mine', files: [{ path: 'a.json', text }] }], language);
  expect(mistakes[0]).toMatchObject({ path: 'powers[0].id', cause: { code: 'packBreaks' } });
  expect(faultText(mistakes[0].cause, language)).toMatch(sentence);
});
