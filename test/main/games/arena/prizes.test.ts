import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { arena } from '#main/games/arena/index.ts';
import { cardsOf } from '#main/games/arena/rules/determinize.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import { readyMade } from '#shared/games/arena/content.ts';
import { begun } from '#test/support/campaigns.ts';
import { cardOf, content } from './scene.ts';

const UNIVERSAL = content.universal.map(({ id }) => id);
const ready = (warband) => readyMade(content.warbands.find(({ id }) => id === warband)).cards;
const opening = (side, quick = false, seed = 1) =>
  Match.start(arena.create(content, { sides: [side, { warband: 'swarm' }], quick, prizes: true }), seed);
const offered = ({ next }) => next.actions.flatMap(({ card }) => card ?? []);

test('in a match of format 1, a prize that was taken stays in the deck, win or lose', () => {
  for (const winner of [0, 1]) {
    const match = opening({ warband: 'knights' });
    const [prize] = offered(match);
    match.play({ type: 'take', card: prize });
    const [dropped] = offered(match);
    match.play({ type: 'drop', card: dropped });
    const { carried } = begun('arena', { options: { sides: [{ warband: 'knights' }, null] } }).campaign;
    arena.campaigns.fold({ content, carried }, match.state, { winners: [winner] });
    expect(carried.deck.cards).toEqual([...ready('knights').filter((id) => id !== dropped), prize].sort());
    expect(carried.prizes).toEqual([prize]);
  }
});

test('in a match of format 1, spells are offered only to a warband with a wizard', () => {
  const offersSpell = (warband) =>
    [1, 2, 3, 4, 5, 6].some((seed) => {
      const match = opening({ warband }, false, seed);
      match.play(PASS);
      return offered(match).some((id) => cardOf(id).power.spell);
    });
  expect([offersSpell('knights'), offersSpell('coven')]).toEqual([false, true]);
});

test('in a match of format 1, three new cards of each type are offered, and the one taken replaces its like', () => {
  const match = opening({ warband: 'knights' });
  for (const type of ['objective', 'gambit', 'upgrade']) {
    const before = cardsOf(match.state, 0);
    const cards = offered(match);
    expect(cards.map((id) => UNIVERSAL.includes(id) && cardOf(id).type)).toEqual([type, type, type]);
    match.play({ type: 'take', card: cards[0] });
    const old = offered(match);
    expect(old).toEqual(before.filter((id) => cardOf(id).type === type).sort());
    match.play({ type: 'drop', card: old[0] });
    expect(cardsOf(match.state, 0).sort()).toEqual([...before.filter((id) => id !== old[0]), cards[0]].sort());
  }
  expect(match.next.prompt.ask).toBe('board');
});

test('in a match of format 1, nothing is offered that the deck holds, that needs a missing wizard, or that could replace nothing', () => {
  const upgrades = content.universal.filter((card) => card.type === 'upgrade' && card.for !== 'wizard').map(({ id }) => id);
  const cards = [...ready('knights').filter((id) => cardOf(id).type !== 'gambit'), ...upgrades.slice(1)];
  const match = opening({ warband: 'knights', cards });
  match.play(PASS);
  expect(offered(match)).toEqual([upgrades[0]]);
});

test('in a match of format 1, a quick start waits for the prizes, which may all be refused', () => {
  const match = opening({ warband: 'coven' }, true);
  for (let offer = 0; offer < 3; offer++) {
    expect(match.next).toMatchObject({ seat: 0, prompt: { ask: 'prize' } });
    match.play(PASS);
  }
  expect([match.next.prompt.ask, cardsOf(match.state, 0).sort()]).toEqual(['redraw', ready('coven').sort()]);
});
