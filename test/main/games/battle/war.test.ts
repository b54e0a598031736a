import { describe, expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { beginCampaign, nextOptions } from '#main/engine/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { campaignOf, decodeSave, encodeSave } from '#main/storage/save.ts';
import { pointsOf } from '#shared/games/battle/army.ts';
import { victorOf } from '#shared/games/battle/war.ts';
import { builtIn as content } from './scene.ts';

const [daqan, uthuk] = content.factions;
const result = (winner, points = [16, 16], card = 0) => ({
  winner,
  points,
  scenarios: [daqan, uthuk].map(({ scenarios }) => scenarios[card].id),
});
const after = (fought, seed = 1) =>
  Match.start(battle.create(content, { factions: [daqan.id, uthuk.id], quick: false, fought }), seed);

/** The bot plays on until the seat is to deploy. */
function mustered(match, seat) {
  const random = Random.seeded(1);
  while (match.next.seat !== seat || match.next.prompt.ask !== 'deploy')
    match.play(match.game.normal(match.state, match.next, random));
  return pointsOf(content.factions[seat], match.state.sides[seat].plan.army);
}

describe('B41', () => {
  test.each([
    [[], [3, 3]],
    [[0], [2, 4]],
    [
      [0, 1],
      [4, 2],
    ],
    [
      [0, null],
      [3, 3],
    ],
  ])('after wins for %j, the seats draw %j scenarios, and none that they have kept', (winners, drawn) => {
    const fought = winners.map((winner, card) => result(winner, undefined, card));
    for (let seed = 1; seed <= 5; seed++) {
      const offers = after(fought, seed).state.sides.map(({ plan }) => plan.offered);
      expect(offers.map(({ length }) => length)).toEqual(drawn);
      expect(offers.flat().filter((id) => fought.some(({ scenarios }) => scenarios.includes(id)))).toEqual([]);
    }
  });

  test.each([
    [0, 13, 2],
    [1, 12, 2],
    [null, 12, 2],
  ])('after a win for %s, the first seat can muster %i units of 4 points, and the rest is lore', (winner, count, spare) => {
    const match = after([result(winner)]);
    const recruit = { type: 'recruit', kind: daqan.units[0].id };
    while (match.next.prompt.ask !== 'muster') match.play(match.next.actions[0]);
    for (let added = 0; added < count; added++) match.play(recruit);
    expect(match.next.actions).not.toContainEqual(recruit);
    expect(match.game.explain(match.state, 0).refusals).toContainEqual({ action: recruit, reason: 'points' });
    match.play({ type: 'done' });
    while (match.state.stage === 'muster') match.play(match.game.normal(match.state, match.next, Random.seeded(1)));
    expect(match.state.sides[0].lore).toBe(spare + (match.state.first === 0 ? 0 : 2));
  });

  test('the next muster starts from the last army and lore deck, which may be more than a loser can afford', () => {
    const options = { factions: ['undead', daqan.id], quick: false, fought: [result(0)] };
    const first = Match.start(battle.create(content, options), 1);
    const playUntil = (match, reached) => {
      while (!reached()) match.play(match.game.normal(match.state, match.next, Random.seeded(1)));
    };
    const mustering = (match) => () => match.next.seat === 0 && match.next.prompt.ask === 'muster';
    playUntil(first, mustering(first));
    const army = ['graveyard', ...Array(8).fill('bone-horrors'), 'reanimates'];
    const swap = { out: 'rigor', in: 'siphon' };
    first.playMove([...army.map((kind) => ({ type: 'recruit', kind })), { type: 'swap', ...swap }, { type: 'done' }]);
    playUntil(first, () => first.state.stage === 'battle');

    const { carried } = battle.campaigns.fold(content, { options, fought: options.fought }, first.state, { winners: [1] });
    const second = Match.start(battle.create(content, battle.campaigns.options(content, carried)), 2);
    playUntil(second, mustering(second));
    second.game.check(second.state);
    const { own } = second.game.view(second.state, 0);
    expect([own.army.toSorted(), own.swaps]).toEqual([army.toSorted(), [swap]]);
    expect(second.game.explain(second.state, 0).refusals).toContainEqual({ action: { type: 'done' }, reason: 'overspent' });
  });

  test('a battle that is conceded in its set-up goes to the rival, and shows nothing that was chosen in secret', () => {
    const match = after([]);
    match.play(match.next.actions[0]);
    match.concede(0);
    const begun = battle.campaigns.begin(content, { factions: [null, null], quick: false });
    expect(battle.campaigns.fold(content, begun, match.state, match.next).carried.fought).toEqual([
      { winner: 1, points: [0, 0], scenarios: [null, null] },
    ]);
  });

  test('the bot spends its spoils', () => {
    const match = after([result(1)]);
    expect(mustered(match, 0)).toBeLessThanOrEqual(50);
    expect(mustered(match, 1)).toBe(54);
  });
});

describe('B40', () => {
  test.each([
    ['the last battle outweighs one', [result(0), result(null), result(1)], 1],
    ['honours come before points', [result(0), result(1, [0, 30]), result(0)], 0],
    ['points settle even honours', [result(0, [17, 15]), result(0, [17, 15]), result(1, [10, 18])], 1],
    ['the last battle is worth the other two, and no more', [result(0, [17, 0]), result(0), result(1)], 0],
    ['a war can be drawn', [result(0, [17, 15]), result(1, [15, 17]), result(null)], null],
  ])('%s', (_, fought, victor) => expect(victorOf(fought)).toBe(victor));

  test('a drawn battle is recorded with each side’s points, and the factions that chance dealt fight on', () => {
    const { state } = Match.start(battle.create(content, { factions: [null, null], quick: true }), 1);
    state.sides[0].tally.banners = 5;
    const begun = battle.campaigns.begin(content, { factions: [null, null], quick: true });
    expect(battle.campaigns.fold(content, begun, state, { winners: [], ending: 'time' }).carried).toMatchObject({
      options: { factions: state.sides.map(({ faction }) => faction) },
      fought: [{ winner: null, points: [5, 0] }],
    });
  });

  test.each([
    ['normal', false],
    ['normal', true],
    ['random', false],
  ])(
    '%s bots play the war to its end, saving and loading between its matches (quick: %s)',
    (level, quick) => {
      let campaign = beginCampaign(battle.campaigns, content, 'war', { factions: [null, null], quick });
      const saves = [];
      for (let seed = 1; seed <= 3; seed++) {
        const options = nextOptions(battle.campaigns, content, campaign);
        const match = Match.start(battle.create(content, options), seed);
        playOut(match, [level, level], Random.seeded(seed), { check: true });
        const players = Array(2).fill({ name: '', control: level });
        saves.push(decodeSave(encodeSave({ game: 'battle', players, content, options, match, campaign })));
        campaign = campaignOf(saves.at(-1));
      }
      const { fought } = campaign.carried;
      expect(campaign).toMatchObject({ status: 'won', passed: 3 });
      expect(fought.map(({ winner }) => winner)).toEqual(saves.map(({ match }) => match.next.winners[0] ?? null));
      expect(saves.map(({ options }) => options.fought)).toEqual([0, 1, 2].map((count) => fought.slice(0, count)));
      for (const seat of [0, 1]) {
        const sides = saves.map(({ match }) => match.state.sides[seat]);
        expect(new Set(sides.map(({ faction }) => faction)).size).toBe(1);
        expect(new Set(sides.map(({ scenario }) => scenario)).size).toBe(3);
      }
    },
    60_000,
  );
});
