import { expect, test } from 'vitest';
import { choicesOf } from '#renderer/games/arena/board/choices.ts';
import { askLine } from '#renderer/games/arena/panels/askLine.ts';
import { BLANK } from '#renderer/games/arena/state.ts';
import { duel, hex } from '#test/main/games/arena/scene.ts';

const offered = ({ game, state, next, advice }, draft = {}) =>
  choicesOf({ view: game.view(state, 0), decision: next, advice }, { ...BLANK, ...draft });
const at = (choices, ...place) => choices.find((choice) => choice.hex === hex(...place));
const melee = () => duel({ 'dame-oriel': [0, 4], ulf: [3, 4] });

test('with no fighter picked, a click on an enemy is a whole attack, and the keyboard begins on a friend', () => {
  const match = duel({ 'dame-oriel': [7, 10], ulf: [2, 4] });
  const choices = offered(match);
  expect(choices[0].kind).toBe('select');
  expect(at(choices, 3, 2).actions).toEqual([match.strike('brannoc', 'skarra')]);
  expect(at(choices, 2, 4).actions).toMatchObject([{ type: 'charge' }, match.strike('brannoc', 'ulf')]);
});

test('a fighter that is picked makes the attack', () => {
  const match = melee();
  for (const card of ['brannoc', 'dame-oriel'])
    expect(at(offered(match, { fighter: match.id(card) }), 3, 4).actions[0]).toEqual({ type: 'charge', fighter: match.id(card) });
});

test('every charge can be chosen, by its fighter, weapon, target and hex', () => {
  const match = melee();
  const charges = match.advice.previews.filter(({ strike }) => strike.hex !== undefined);
  expect(charges.length).toBeGreaterThan(5);
  for (const { strike, actions } of charges) {
    const choices = offered(match, { mode: 'charge', fighter: strike.fighter, weapon: strike.weapon, target: strike.target });
    expect(choices.find((choice) => choice.hex === strike.hex).actions).toEqual(actions);
  }
});

test('a push can be made one hex at a time', () => {
  const match = duel().gives(0, 'call-to-account').passes().plays('call-to-account');
  expect(offered(match, { stepwise: true }).map(({ actions }) => actions)).toEqual(
    expect.arrayContaining(match.next.actions.slice(1).map((action) => [action])),
  );
  expect(offered(match, { stepwise: true })).toHaveLength(5);
});

test('the prompt offers a fighter only what it can still do', () => {
  const said = (match) =>
    askLine(match.next, { ...BLANK, fighter: match.id('brannoc') }, 0)
      .key.split('.')
      .at(-1);
  const moved = (match) => match.set('brannoc', { moved: true });
  const far = () => duel({ skarra: [7, 10] });
  expect([duel(), moved(duel()), far(), moved(far())].map(said)).toEqual(['any', 'attack', 'move', 'neither']);
});
