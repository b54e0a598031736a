import { expect, test } from 'vitest';
import { SYMBOL_LOOKS as ARENA } from '#renderer/games/arena/symbols.ts';
import { SYMBOL_LOOKS as BATTLE } from '#renderer/games/battle/symbols.ts';
import { SYMBOLS as DUNGEON } from '#renderer/games/dungeon/symbols.ts';
import { SYMBOL_LOOKS as REALM } from '#renderer/games/realm/symbols.ts';

/** These pictures stand for a different thing in each game that has them. */
const REUSED = [
  'crossed-swords',
  'crown',
  'flame',
  'power-lightning',
  'battle-axe',
  'round-star',
  'scroll-unfurled',
  'poker-hand',
];

test('a symbol that two games share has one colour in both', () => {
  const symbols = [REALM, DUNGEON, ARENA, BATTLE].flatMap((table) => Object.values(table));
  for (const { icon, colour } of symbols.filter(({ icon }) => !REUSED.includes(icon.replace('gi:', ''))))
    expect(colour, icon).toBe(symbols.find((first) => first.icon === icon)?.colour);
});
