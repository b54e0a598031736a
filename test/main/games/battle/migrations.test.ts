import { expect, test } from 'vitest';
import { decodeSave } from '#main/storage/save.ts';
import { releasedSaves } from '#test/support/released.ts';

const saves = releasedSaves(1, 'battle');

test.for([
  ['steps/side-side.hexhall', 'side retreat gather counter advance panic combatOver'],
  [
    'pending/horrified.hexhall',
    'window window side retreat horrified gather counter advance panic combatOver advance combatOver',
  ],
  ['steps/counter-counter.hexhall', 'counter advance combatOver'],
])('in %s of 1.0.0, each combat gathers its lore once, and its panic comes last unless it has been dealt', ([name, order]) => {
  const { steps } = decodeSave(saves[name]).match.state;
  const combats = steps.slice(steps.findIndex(({ step }) => step === 'combatOver')).toReversed();
  expect(combats.map(({ step }) => step).join(' ')).toBe(order);
});

test('a combat that 1.0.0 saved before its retreat pays its lore', () => {
  const { match } = decodeSave(saves['steps/side-side.hexhall']);
  const before = match.log.length;
  while (match.state.combats.length > 0) match.play(match.next.actions[0]);
  expect(match.log.slice(before).filter(({ event }) => event.type === 'lore')).toMatchObject([{ event: { n: 1 } }]);
});
