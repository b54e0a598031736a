import { describe, expect, test } from 'vitest';
import { playThrough } from '#main/cli/play-campaign.ts';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { decodeSave } from '#main/storage/save.ts';
import { campaignOf, resumed } from '#main/storage/stored.ts';
import { pointsOf, spread } from '#shared/games/battle/army.ts';
import { begun } from '#test/support/campaigns.ts';
import { releasedSaves } from '#test/support/released.ts';
import { builtIn as content } from './scene.ts';

const [daqan, uthuk] = content.factions;
const result = (winner, points = [16, 16], card = 0) => ({
  winner,
  points,
  scenarios: [daqan, uthuk].map(({ scenarios }) => scenarios[card].id),
});
const after = (fought, seed = 1, more = { levy: 4 }) =>
  Match.start(battle.create(content, { factions: [daqan.id, uthuk.id], quick: false, fought, ...more }), seed);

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
  ])(
    'with a levy after a win for %s, the first seat can muster %i units of 4 points, and the rest is lore',
    (winner, count, spare) => {
      const match = after([result(winner)]);
      const recruit = { type: 'recruit', kind: daqan.units[0].id };
      while (match.next.prompt.ask !== 'muster') match.play(match.next.actions[0]);
      for (let added = 0; added < count; added++) match.play(recruit);
      expect(match.next.actions).not.toContainEqual(recruit);
      expect(match.game.explain(match.state, 0).refusals).toContainEqual({ action: recruit, reason: 'points' });
      match.play({ type: 'done' });
      while (match.state.stage === 'muster') match.play(match.game.normal(match.state, match.next, Random.seeded(1)));
      expect(match.state.sides[0].lore).toBe(spare + (match.state.first === 0 ? 0 : 2));
    },
  );

  test('in a war longer than the deck of scenarios, one is always left to draw', () => {
    const fought = daqan.scenarios.map((_, card) => result(0, undefined, card));
    expect(after(fought).state.sides[0].scenario).toBe(daqan.scenarios[0].id);
  });

  test('the next muster starts from the last army and lore deck, which may be more than its side can now afford', () => {
    const options = { factions: ['undead', daqan.id], quick: false, twists: [{ id: 'fresh-levies', seats: [0] }] };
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

    const party = { content, carried: battle.campaigns.begin(content, options, Random.seeded(1)) };
    battle.campaigns.fold(party, first.state, { winners: [1] }, { honours: 1, spoils: 0 });
    const second = Match.start(battle.create(content, battle.campaigns.options(party, {})), 2);
    playUntil(second, mustering(second));
    second.game.check(second.state);
    const { own } = second.game.view(second.state, 0);
    expect([own.army.toSorted(), own.swaps]).toEqual([army.toSorted(), [swap]]);
    expect(second.game.explain(second.state, 0).refusals).toContainEqual({ action: { type: 'done' }, reason: 'overspent' });
  });

  test('the bot does not keep a last army that begins as a list does, but now costs too much', () => {
    const army = [...spread(daqan.lists[0].army), 'oathguard', 'oathguard'];
    const armies = [daqan, uthuk].map(({ decks }, seat) => ({ army: seat ? [] : army, deck: decks[0].id, swaps: [] }));
    expect(mustered(after([{ ...result(0), armies }]), 0)).toBe(54);
  });

  test('the bot spends its levy', () => {
    const match = after([result(1)]);
    expect(mustered(match, 0)).toBeLessThanOrEqual(50);
    expect(mustered(match, 1)).toBe(54);
  });
});

/** A war whose battles end as they are told to. */
const war = (arrangement = {}) => withBattles(resumed(begun('battle', { players: ['person', 'person'], ...arrangement })));

function withBattles(campaign) {
  const self = {
    campaign,
    side: (seat) => campaign.view.carried.sides[seat],
    /** Takes each scene's first choice, and buys nothing. */
    until(type) {
      while (campaign.node.type !== type && campaign.node.type !== 'ending')
        campaign.act(campaign.actions.find((action) => action.type === 'goOn') ?? campaign.actions[0]);
      return self;
    },
    fight(south, north, outcome = { winners: south === north ? [] : [Number(north > south)], ending: 'points' }) {
      self.until('match');
      const { state } = Match.start(battle.create(content, campaign.options), 1);
      [state.sides[0].tally.banners, state.sides[1].tally.banners] = [south, north];
      campaign.finish({ state, outcome, round: 5 });
      return self;
    },
    fightAll(scores) {
      for (const score of scores) self.fight(...score);
      return self;
    },
  };
  return self;
}

// biome-ignore format: a table
const YEARS = [
  ['three wins', [[17, 9], [17, 9], [17, 9]], 'triumph', 'won'],
  ['honours, which come before points', [[17, 16], [0, 30], [17, 16]], 'victory', 'won'],
  ['the last battle, which outweighs one', [[17, 0], [9, 9], [16, 17]], 'defeat', 'lost'],
  ['even honours and a clear lead', [[17, 8], [17, 8], [9, 17]], 'heralds-for', 'won'],
  ['even honours and a clear lead for the rival', [[8, 17], [8, 17], [17, 9]], 'heralds-against', 'lost'],
  ['even honours, close points and a lost winter', [[17, 8], [17, 8], [8, 17]], 'stalemate', 'going'],
  ['even honours, close points and a won winter', [[8, 17], [8, 17], [17, 8]], 'stalemate', 'going'],
  ['a winter that is fought again', [[17, 10], [17, 10], [8, 17], [17, 16]], 'victory', 'won'],
];

describe('B40', () => {
  test.for(YEARS)('after %s', ([, scores, node, status]) => {
    expect(war().fightAll(scores).campaign.progress).toMatchObject({ node, status });
  });

  test.for([
    [
      'two defeats',
      [
        [9, 17],
        [9, 17],
      ],
      'recalled',
      'lost',
    ],
    ['a lost winter that would be fought again', YEARS[5][1], 'winter', 'lost'],
    [
      'one defeat',
      [
        [17, 9],
        [9, 17],
      ],
      'captain',
      'going',
    ],
  ])('with one life, after %s', ([, scores, node, status]) => {
    expect(war({ oneLife: true }).fightAll(scores).campaign.progress).toMatchObject({ node, status });
  });

  test('the journal has the first seat’s own results', () => {
    const { journal } = war().fightAll(YEARS[2][1]).campaign.view;
    expect(journal.flatMap(({ match }) => match?.result ?? [])).toEqual(['won', 'drawn', 'lost']);
  });

  test('conceding the last battle at once does not keep a lead on points', () => {
    const { campaign } = war()
      .fight(17, 14)
      .fight(17, 14)
      .fight(4, 2, { winners: [1], ending: 'conceded', conceded: 0 });
    expect(campaign.progress).toMatchObject({ node: 'heralds-against', status: 'lost' });
    // It was conceded in its set-up, and what was chosen in secret stays so.
    expect(campaign.view.carried.fought.at(-1)).toEqual({ winner: 1, honours: 2, points: [0, 16], scenarios: [null, null] });
  });

  test('factions that are left to chance are dealt as the war begins, and differ', () => {
    for (let seed = 1; seed <= 5; seed++) {
      const { sides } = begun('battle', { seed, options: { factions: [null, 'undead'] } }).campaign.carried;
      expect(sides.map(({ faction }) => faction)).toEqual([expect.stringMatching(/daqan|uthuk/), 'undead']);
    }
  });

  test.for([
    [
      ['ransom', 'let-them-reap', 'feast'],
      ['open-doors', 'volunteers'],
    ],
    [['release', 'let-them-reap', 'lock-barns'], ['old-favour']],
    [['ransom', 'seize-barley', 'fair-shares'], ['barred-doors']],
    [
      ['ransom', 'seize-barley', 'lock-barns'],
      ['barred-doors', 'informers'],
    ],
  ])('the choices %j come back in winter as %j', ([[summer, barley, autumn], twists]) => {
    const { campaign, fight, until } = war();
    const choose = (choice) => campaign.act({ type: 'choose', choice });
    fight(17, 9);
    choose(summer);
    until('scene');
    choose(barley);
    fight(17, 9);
    choose(autumn);
    until('match');
    expect(campaign.view.twists).toEqual(['bitter-cold', ...twists]);
  });

  test('standard lays nothing on either side but the weather', () => {
    const twistsAt = (difficulty) => war({ difficulty }).until('match').campaign.view.twists;
    expect(['gentle', 'standard', 'hard'].map(twistsAt)).toEqual([['deep-purse', 'mud'], ['mud'], ['old-campaigners', 'mud']]);
  });

  test.for([
    ['normal', false],
    ['random', true],
  ])('%s bots play the war to an ending, saving and loading at each node (quick: %s)', { timeout: 60_000 }, ([level, quick]) => {
    const random = Random.seeded(1);
    const winners = [];
    const first = begun('battle', { players: [level, level], options: { quick } });
    const { save, finished } = playThrough(first, level, random, ({ match }) => {
      playOut(match, [level, level], random, { check: true });
      winners.push(match.next.winners[0] ?? null);
    });
    const { fought } = save.campaign.carried;
    expect([finished, fought.map(({ winner }) => winner)]).toEqual([true, winners]);
    expect(new Set(fought.map(({ scenarios }) => scenarios[0])).size).toBe(fought.length);
  });
});

describe('B41, B43', () => {
  test.for([
    [
      [17, 3],
      [5, 0],
    ],
    [
      [11, 17],
      [2, 5],
    ],
    [
      [22, 21],
      [5, 4],
    ],
    [
      [8, 8],
      [2, 2],
    ],
  ])('points of %j bring spoils of %j', ([points, spoils]) => {
    const { side } = war().fight(...points);
    expect([side(0).spoils, side(1).spoils]).toEqual(spoils);
  });

  /** At the summer council, after a ransom: the sides have 7 and 3 spoils. */
  const inCouncil = (arrangement) => war(arrangement).fight(17, 12).until('camp');
  const buy = (seat, twist) => ({ type: 'camp', action: { type: 'buy', seat, twist } });

  test('each side buys for itself, each stratagem once, and holds it in the next battle', () => {
    const { campaign, side, until } = inCouncil();
    const [{ twist, cost }] = campaign.view.stock;
    campaign.act(buy(1, twist));
    expect([side(0).spoils, side(1).spoils]).toEqual([7, 3 - cost]);
    expect(() => campaign.act(buy(1, twist))).toThrow();
    expect(campaign.actions).toContainEqual(buy(0, twist));
    for (const offer of campaign.view.stock.filter((each) => each.cost > side(1).spoils))
      expect(campaign.actions).not.toContainEqual(buy(1, offer.twist));
    until('match');
    expect(campaign.options.twists).toContainEqual({ id: 'standing-barley', seats: [0] });
    expect(campaign.options.twists.filter(({ id }) => id === twist)).toEqual([{ id: twist, seats: [1] }]);
  });

  test('the computer spends its own spoils as the council opens', () => {
    const { campaign, side } = inCouncil({ players: ['person', 'normal'] });
    expect([side(0).spoils, side(1).spoils < 3]).toEqual([7, true]);
    expect(campaign.actions.filter(({ action }) => action?.seat === 1)).toEqual([]);
  });

  test('a side battle uses up no stratagem, and its winner holds the mill to the end', () => {
    const { campaign, side, fight } = inCouncil();
    campaign.act({ type: 'sideTrip', to: 'mill' });
    fight(0, 0, { winners: [1], ending: 'conceded', conceded: 0 });
    expect(campaign.progress.node).toBe('summer-council');
    expect(side(1).stratagems).toEqual([{ twist: 'a-grudge' }, { twist: 'the-mill', until: 'end' }]);
    fight(17, 12);
    expect(side(1).stratagems).toEqual([{ twist: 'the-mill', until: 'end' }]);
  });
});

describe('a war of 1.0.0', () => {
  const wars = Object.entries(releasedSaves(1, 'battle')).filter(([, text]) => JSON.parse(text).save.campaign);

  test('has its true results, its factions and its levy', () => {
    const seen = new Set();
    for (const [name, text] of wars) {
      const save = decodeSave(text);
      const { journal, carried } = campaignOf(save).view;
      const results = journal.flatMap(({ match }) => match?.result ?? []);
      expect(results, name).toEqual(carried.fought.map(({ winner }) => ['won', 'lost'][winner] ?? 'drawn'));
      expect(carried.sides.map(({ faction }) => faction)).toEqual(save.match.state.sides.map(({ faction }) => faction));
      if (save.options.fought.length > 0) expect(save.options.levy).toBe(4);
      for (const each of results) seen.add(each);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost']));
  });

  // biome-ignore format: a table
  test.for([
    [[[17, 16], [0, 30], [17, 16]], 'victory'],
    [[[17, 0], [9, 9], [16, 17]], 'defeat'],
    [[[17, 15], [17, 15], [14, 17]], 'heralds-for'],
    [[[17, 15], [17, 15], [10, 18]], 'heralds-against'],
    [[[17, 15], [15, 17], [9, 9]], 'truce'],
  ])('ends as it would have after %j', ([scores, ending]) => {
    const [, first] = wars.find(([, text]) => JSON.parse(text).save.campaign.passed === 0);
    expect(withBattles(resumed(decodeSave(first))).fightAll(scores).campaign.progress.node).toBe(ending);
  });
});
