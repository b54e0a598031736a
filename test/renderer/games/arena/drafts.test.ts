import { expect, test, vi } from 'vitest';
import { draftLabel, repeatsIn } from '#renderer/games/arena/setup/drafts.ts';

vi.mock('#renderer/bridge.ts', () => ({}));

const draft = (cards, more = {}) => ({ name: '', list: { warband: 'Horde', cards: [...cards] }, ...more });

test('a draft repeats another only with the same name, warband, cards and saved deck', () => {
  const different = [
    draft('ab'),
    draft('ac'),
    draft('ab', { name: 'Mine' }),
    draft('ab', { replaces: { id: 'deck', revision: '1' } }),
    draft('', { list: { warband: 'Pack', cards: ['a', 'b'] } }),
  ];
  const repeats = [draft('ba'), draft('ab', { name: 'Mine ' })];
  expect(repeatsIn([...different, ...repeats])).toEqual(repeats);
});

test('drafts of one name are told apart, by their own changes first', () => {
  const all = [draft('bc'), draft('cz'), draft('abc'), draft('a', { name: 'Mine' })];
  expect(all.map((each) => draftLabel(each, all, [...'abc'], (id) => id))).toEqual([
    'Draft 1: Horde (−a)',
    'Draft 2: Horde (+z, −b…)',
    'Draft 3: Horde',
    'Draft: Mine',
  ]);
});
