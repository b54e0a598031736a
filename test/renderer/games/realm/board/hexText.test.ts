import { expect, test } from 'vitest';
import { choiceNames } from '#renderer/games/realm/board/hexText.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { content } from '#test/support/realm-cards.ts';

test('no two hexes on offer share a name, and a gem is named while it is awake', async () => {
  await loadCatalogue('en');
  await i18next.changeLanguage('en');
  const board = buildBoard(content.map);
  const hexes = board.cells.map(({ hex }) => hex);
  const [awake, spent] = hexes.filter((hex) => board.cell(hex).gem === 'combat');
  const names = choiceNames(board, hexes, 100, [spent]);
  expect(new Set(names.values()).size).toBe(hexes.length);
  expect(names.get(awake)).toContain('Combat gem');
  expect(names.get(spent)).not.toContain('gem');
});
