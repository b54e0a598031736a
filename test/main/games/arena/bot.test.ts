import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { evaluate } from '#main/games/arena/ai/evaluate.ts';
import { position } from '#main/games/arena/rules/play.ts';
import { buildWorld } from '#main/games/arena/rules/world.ts';
import { content, duel, hex, Scene } from './scene.ts';

function choice(match) {
  const random = Random.seeded(1);
  return match.game.normal(match.game.determinize(match.state, match.next.seat, random), match.next, random);
}
const follows = (match) => match.does(choice(match));

test.for([
  ['claim-the-gate', 0],
  ['claim-the-well', 4],
])('holding %s, the bot walks to that token', ([card, column]) => {
  const match = duel(
    { skarra: [7, 10] },
    {
      tokens: [
        [0, 2],
        [4, 2],
      ],
    },
  ).gives(0, card);
  expect(follows(follows(match)).fighter('brannoc').hex).toBe(hex(column, 2));
});

test('the bot charges the enemy that it can finish', () => {
  const match = duel({ skarra: [5, 2], ulf: [2, 5] }).set('ulf', { wounds: 1 });
  expect(choice(match).type).toBe('charge');
  expect(choice(follows(match))).toMatchObject({ target: match.id('ulf'), weapon: 0 });
});

test('the bot pushes a dying enemy into a lethal hex', () => {
  const match = duel({}, { lethal: [[5, 2]] })
    .set('skarra', { wounds: 3 })
    .gives(0, 'call-to-account')
    .passes();
  expect(follows(follows(follows(match))).glory).toEqual([1, 0]);
});

test('a position is better for its glory, and worse for its wounds', () => {
  const { state } = new Scene(['knights', 'raiders'], { quick: true }).passes(2);
  const worth = () => evaluate(position(buildWorld(content), state), 0);
  const before = worth();
  state.players[0].glory++;
  expect(worth()).toBeGreaterThan(before);
  const richer = worth();
  state.fighters[0].wounds = 2;
  expect(worth()).toBeLessThan(richer);
});
