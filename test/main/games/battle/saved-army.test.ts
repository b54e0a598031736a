import { expect, test } from 'vitest';
import { checkList } from '#main/storage/lists.ts';

const swap = { out: 'rigor', in: 'siphon' };
const sound = { faction: 'undead', army: ['banshee'], deck: 'songs-of-the-mist', swaps: [swap] };
const faults = (changes) => checkList('battle', { ...sound, ...changes }).map(({ code, values }) => ({ code, ...values }));

test('each part of a saved army that the game lacks is named', () => {
  expect(faults({})).toEqual([]);
  expect(faults({ faction: 'bees' })).toEqual([{ code: 'unknownFaction', faction: 'bees' }]);
  expect(faults({ army: ['drone', 'banshee', 'queen', 'drone'] })).toEqual([
    { code: 'unknownUnit', unit: 'drone' },
    { code: 'unknownUnit', unit: 'queen' },
  ]);
  const swaps = [{ out: 'rigor', in: 'sting' }, swap];
  expect(faults({ swaps })).toEqual([{ code: 'loreDeck', swap: 0 }]);
  expect(faults({ deck: 'honey', swaps })).toEqual([
    { code: 'loreDeck', deck: 'honey' },
    { code: 'loreDeck', swap: 0 },
  ]);
});
