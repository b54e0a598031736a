import { beforeAll, expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { isOutcome } from '#shared/game.ts';
import { cardOf, content } from './scene.ts';

const MATCHES = 24;

/** These do as much at the seat's next chance, so the game need not stop for them before a rival's activation. */
const KEEPING = [
  ...['careful-aim', 'find-the-chink', 'forced-march', 'reckless-swing', 'righteous-blow', 'tailwind', 'war-howl', 'quicken'],
  ...['field-dressing', 'healing-draught', 'sap-rising', 'renew-the-vow', 'out-of-the-drains', 'read-the-bones', 'think-again'],
];

/** Each chance to play a card in matches between bots, and whether the usual setting would pass it over. */
const chances = [];

beforeAll(() => {
  const { warbands } = content;
  for (let seed = 0; seed < MATCHES; seed++) {
    const own = [seed, seed + 1 + (seed % 3)].map((index) => warbands[index % warbands.length]);
    const game = arena.create(content, { sides: own.map(({ id }) => ({ warband: id })), quick: true });
    const match = Match.start(game, seed);
    const random = Random.seeded(seed);
    while (!isOutcome(match.next)) {
      const { next, state } = match;
      const chosen = game.normal(state, next, random);
      const turn = state.steps.findLast(({ step }) => step === 'turn');
      const before = turn && state.players[turn.seat].activations > 0 && (turn.seat === next.seat ? 'own' : 'rival');
      for (const { card } of next.window ? next.actions.slice(1) : []) {
        const passed = game.unasked(state, next, (topic) => (topic === card ? 'matters' : 'hold'))?.type === 'pass';
        const over = state.round === 3 && state.players.every(({ activations }) => activations === 0);
        chances.push({ card, ask: next.prompt.ask, before, over, passed, played: chosen.card === card });
      }
      match.play(chosen);
    }
  }
}, 60_000);

const cardsOf = (wanted) => [...new Set(chances.filter(wanted).map(({ card }) => card))];

test('every card that comes up often is asked about at times', () => {
  const frequent = cardsOf(({ card }) => chances.filter((each) => each.card === card).length >= 10);
  expect(frequent.length).toBeGreaterThan(60);
  expect(cardsOf(({ passed }) => !passed)).toEqual(expect.arrayContaining(frequent));
});

test('no reaction is passed over while an activation is still to come, or where the bot would play it', () => {
  expect(cardsOf(({ ask }) => ask === 'react')).toEqual(expect.arrayContaining(['press-on', 'scamper-off']));
  expect(cardsOf(({ ask, over, played, passed }) => ask === 'react' && passed && (played || !over))).toEqual([]);
});

// Before the seat's own activation the cards are offered with that.
test('no gambit that the bot would play is passed over, unless it keeps until the next chance', () => {
  const lost = ({ card, before, played, passed }) =>
    played && passed && cardOf(card).type === 'gambit' && before !== 'own' && !(before === 'rival' && KEEPING.includes(card));
  expect(cardsOf(lost)).toEqual([]);
});
