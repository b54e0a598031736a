import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import words from '#assets/locales/en/battle-cards.json';
import { builtIn } from '../main/games/battle/scene.ts';

const rulebook = readFileSync(new URL('../../docs/rules/battle.md', import.meta.url), 'utf8');

test('the rulebook gives B1 to B43, once each and in order', () => {
  const numbers = [...rulebook.matchAll(/^\*\*B(\d+)\*\*/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 43 }, (_, index) => index + 1));
});

test('its tables give each unit as the content has it', () => {
  const rows = rulebook.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  for (const { id, cost, move, attack, health, range, abilities } of builtIn.factions.flatMap(({ units }) => units)) {
    const [name, ...cells] = rows.find(([first]) => first?.startsWith(words.names[id]));
    expect(cells.slice(0, 4).map(Number)).toEqual([cost, move, attack, health]);
    expect(/range (\d)/.exec(name)?.[1]).toBe(range?.toString());
    expect(cells[4].replaceAll(/ \d/g, '').split(', ')).toEqual(abilities.map((ability) => words.names[ability.id]));
  }
});
