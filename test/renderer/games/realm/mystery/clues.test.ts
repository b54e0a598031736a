import { expect, test } from 'vitest';
import { caseOf, suspectedIn, verdictOn } from '#renderer/games/realm/mystery/clues.ts';

/** The poet has roses, and says that the villain has none. The clues rule out the judge. */
const known = {
  suspects: Object.entries({ poet: 'suspected', heir: 'suspected', judge: 'ruledOut', banker: 'victim' }).map(
    ([id, standing]) => ({ id, standing }),
  ),
  clues: [{ seat: 0, tell: 'roses', witness: 'poet', answer: false }],
  culprit: null,
};
const poet = { id: 'poet', tells: ['roses'] };

test('the casebook draws no conclusion, and keeps a player’s marks even where they are wrong', () => {
  const blank = caseOf(known, { crossed: [], helped: false });
  expect([suspectedIn(blank), verdictOn(blank, poet)]).toEqual([['poet', 'heir', 'judge'], 'suspected']);
  const marked = caseOf(known, { crossed: ['heir', 'banker'], helped: false });
  expect(marked.suspects.map(({ standing }) => standing)).toEqual(['suspected', 'ruledOut', 'suspected', 'victim']);
});

test('on asking, it shows what the clues leave, whatever the player has marked', () => {
  const helped = caseOf(known, { crossed: ['heir'], helped: true });
  expect([suspectedIn(helped), verdictOn(helped, poet)]).toEqual([['poet', 'heir'], 'lying']);
});
