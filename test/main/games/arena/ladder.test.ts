import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { beginCampaign, nextOptions } from '#main/engine/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { deckFaults } from '#main/games/arena/rules/decks.ts';
import { cardsOf } from '#main/games/arena/rules/determinize.ts';
import { campaignOf, decodeSave, encodeSave } from '#main/storage/save.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import { readyMade } from '#shared/games/arena/content.ts';
import { cardOf, content } from './scene.ts';

const WARBANDS = content.warbands.map(({ id }) => id);
const UNIVERSAL = content.universal.map(({ id }) => id);
const ready = (warband) => readyMade(content.warbands.find(({ id }) => id === warband)).cards;

const begun = (warband, id = 'ladder') =>
  beginCampaign(arena.campaigns, content, id, { sides: [{ warband }, null], quick: true });
const opening = (side, quick = false, seed = 1) =>
  Match.start(arena.create(content, { sides: [side, { warband: 'swarm' }], quick, prizes: true }), seed);
const offered = ({ next }) => next.actions.flatMap(({ card }) => card ?? []);

/** Bots play the campaign's next match, which is then saved and loaded. */
function playNext(campaign, levels, seed) {
  const options = nextOptions(arena.campaigns, content, campaign);
  const match = Match.start(arena.create(content, options), seed);
  playOut(match, levels, Random.seeded(seed), { check: true });
  const players = levels.map((control) => ({ name: '', control }));
  return decodeSave(encodeSave({ game: 'arena', players, content, options, match, campaign }));
}

test('A36 the rungs are the other warbands, and the first match has no prizes', () => {
  const campaign = begun('raiders');
  expect(campaign.chapters).toEqual(['knights', 'coven', 'swarm']);
  expect(nextOptions(arena.campaigns, content, campaign).prizes).toBe(false);
  expect(() => begun('raiders', 'stair')).toThrow('unknownScenario');
});

test('A36 after a loss or a draw the rung is played again, with prizes', () => {
  const save = playNext(begun('knights'), ['random', 'normal'], 1);
  expect(save.match.next.winners).toEqual([1]);
  expect(nextOptions(arena.campaigns, content, campaignOf(save))).toMatchObject({
    sides: [{}, { warband: 'raiders' }],
    prizes: true,
  });
  const draw = { winners: [], ending: 'draw' };
  expect(arena.campaigns.fold(content, save.campaign.carried, save.match.state, draw).verdict).toBe('again');
});

/** What the ladder makes of a match in which the climber took the first prize on offer. */
function afterPrize(winners) {
  const match = opening({ warband: 'knights' });
  const [prize] = offered(match);
  match.play({ type: 'take', card: prize });
  const [dropped] = offered(match);
  match.play({ type: 'drop', card: dropped });
  const { carried, verdict } = arena.campaigns.fold(content, begun('knights').carried, match.state, { winners });
  return { prize, dropped, verdict, options: arena.campaigns.options(content, carried, 'raiders') };
}

test('A36 a win takes the climber up a rung', () => {
  expect([afterPrize([0]).verdict, afterPrize([1]).verdict]).toEqual(['onward', 'again']);
});

test('A37 every match but the first opens with prizes, and one that is taken stays in the deck, win or lose', () => {
  expect(nextOptions(arena.campaigns, content, begun('knights')).prizes).toBe(false);
  for (const winner of [0, 1]) {
    const { prize, dropped, options } = afterPrize([winner]);
    expect(options.prizes).toBe(true);
    expect(options.sides[0].cards).toEqual([...ready('knights').filter((id) => id !== dropped), prize].sort());
  }
});

test('A37 spells are offered only to a warband with a wizard', () => {
  const offersSpell = (warband) =>
    [1, 2, 3, 4, 5, 6].some((seed) => {
      const match = opening({ warband }, false, seed);
      match.play(PASS);
      return offered(match).some((id) => cardOf(id).power.spell);
    });
  expect([offersSpell('knights'), offersSpell('coven')]).toEqual([false, true]);
});

test('A37 three new cards of each type are offered, and the one taken replaces its like', () => {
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

test('A37 nothing is offered that the deck holds, that needs a missing wizard, or that could replace nothing', () => {
  const upgrades = content.universal.filter((card) => card.type === 'upgrade' && card.for !== 'wizard').map(({ id }) => id);
  const cards = [...ready('knights').filter((id) => cardOf(id).type !== 'gambit'), ...upgrades.slice(1)];
  const match = opening({ warband: 'knights', cards });
  match.play(PASS);
  expect(offered(match)).toEqual([upgrades[0]]);
});

test('A37 a quick start waits for the prizes, which may all be refused', () => {
  const match = opening({ warband: 'coven' }, true);
  for (let offer = 0; offer < 3; offer++) {
    expect(match.next).toMatchObject({ seat: 0, prompt: { ask: 'prize' } });
    match.play(PASS);
  }
  expect([match.next.prompt.ask, cardsOf(match.state, 0).sort()]).toEqual(['redraw', ready('coven').sort()]);
});

test.each(['knights', 'coven'])(
  'bots climb the ladder with the %s, saving and loading between its matches',
  (warband) => {
    let campaign = begun(warband);
    let deck = ready(warband);
    const beaten = [];
    for (let seed = 1; campaign.status === 'going' && seed <= 14; seed++) {
      const save = playNext(campaign, ['normal', 'normal'], seed);
      campaign = campaignOf(save);
      for (const { event } of save.match.log)
        if (event.type === 'swapped') deck = deck.map((id) => (id === event.dropped ? event.card : id));
      expect(campaign.carried.deck).toEqual({ warband, cards: deck.toSorted() });
      expect(deckFaults(content, campaign.carried.deck)).toEqual([]);
      if (campaign.results.at(-1).won) beaten.push(save.match.state.players[1].warband);
    }
    expect([campaign.status, beaten]).toEqual(['won', WARBANDS.filter((id) => id !== warband)]);
    expect(campaign.carried.prizes).toEqual(UNIVERSAL.filter((id) => deck.includes(id)));
    expect(campaign.carried.prizes).not.toEqual([]);
  },
  60_000,
);
