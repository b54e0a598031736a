import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { patternsOf } from '#renderer/hud/search.ts';
import { matching, ruleOf, sectionsOf } from '#renderer/shell/rulebook/sections.ts';
import { GAME_IDS } from '#shared/game.ts';

const BOOK = `# Title

Welcome.

## Moving

**R1** Roll the dice.

| Face | Terrain |
|---|---|
| 1 | Forest |

**R12** Cross a river.

## Fighting

**R2** Cast your tokens, then retreat (see R12).
`;

const found = (query: string) => matching(sectionsOf(BOOK), patternsOf(query)).flatMap(({ passages }) => passages.map(ruleOf));

test.each([
  ['forest', ['R1']],
  ['RETR', ['R2']],
  ['treat', []],
  ['r1', ['R1']],
  ['R12', ['R12', 'R2']],
  ['moving river', ['R12']],
  ['dice river', []],
  ['river (.*', ['R12']],
  ['  ', [undefined, 'R1', 'R12', 'R2']],
])('searching for "%s" finds %j', (query, rules) => {
  expect(found(query)).toEqual(rules);
});

test.each(GAME_IDS)('every rule of %s is one passage, so that the rulebook can turn to it', (game) => {
  const text = readFileSync(`docs/rules/${game}.md`, 'utf8');
  const rules = sectionsOf(text).flatMap(({ passages }) => passages.flatMap((passage) => ruleOf(passage) ?? []));
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.toSorted()).toEqual([...new Set(text.match(/\b[A-Z]\d+\b/g))].sort());
});

test.each(['ダメージ', '受ける\u30002ダメージ', 'Ｒ４５'])(
  'searching Japanese, which has no spaces, for "%s" finds it',
  (query) => {
    expect(matching(sectionsOf('# 罠\n\n**R45** 入ると2ダメージを受ける。'), patternsOf(query))).toHaveLength(1);
  },
);
