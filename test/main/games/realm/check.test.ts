import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { realm } from '#main/games/realm/index.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { content } from '#test/support/realm-cards.ts';

const [{ options }] = realm.scenarios(content, 2);
const game = realm.create(content, options);
const world = buildWorld(content, options);
const { always, lots } = world.lots.combat;

const drawn = (state) => state.decks.combat.cards;
const leftOut = (state) => lots.flatMap(({ cards }) => cards).find((card) => !drawn(state).includes(card));
const [loose] = world.loose;

test.for([
  ['is in two places', (state) => state.resolving.push(drawn(state)[0])],
  ['is nowhere', (state) => drawn(state).pop()],
  ['is of no deck', (state) => state.resolving.push('hawthorne')],
  ['was left out of its lot', (state) => state.resolving.push(leftOut(state))],
  ['that is never dealt is in two places', (state) => state.resolving.push(loose, loose)],
  [
    'of a lot stands in for one that every game has',
    (state) =>
      drawn(state).splice(
        drawn(state).findIndex((card) => always.includes(card)),
        1,
        leftOut(state),
      ),
  ],
])('the invariants are broken when a card %s', ([, spoil]) => {
  const { state } = Match.start(game, 1);
  game.check(state);
  spoil(state);
  expect(() => game.check(state)).toThrow('every card is in exactly one place');
});
