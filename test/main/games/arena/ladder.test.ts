import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { deckFaults } from '#main/games/arena/rules/decks.ts';
import { decodeSave } from '#main/storage/save.ts';
import { resumed } from '#main/storage/stored.ts';
import { begun } from '#test/support/campaigns.ts';
import { releasedSaves } from '#test/support/released.ts';
import { cardOf, content } from './scene.ts';

const climbing = (warband, more = {}) => resumed(begun('arena', { options: { sides: [{ warband }, null] }, ...more }));

/** Ends the match at the campaign's node unplayed, and names its rival. */
function ends(campaign, winners) {
  const { options } = campaign;
  const { state } = Match.start(arena.create(content, { sides: [options.sides[0], null] }), 1);
  campaign.finish({ state, outcome: { winners, ending: 'glory' }, round: 3 });
  return options.sides[1].warband;
}

/** Takes the first way on, as far as a node of this type or the end. */
function goes(campaign, type) {
  while (campaign.node.type !== type && campaign.actions.length > 0) {
    if (campaign.node.type === 'match') ends(campaign, [0]);
    else campaign.act(campaign.actions[0]);
  }
  return campaign;
}

/** The warbands that are met by one who wins every match. */
function rivalsMet(campaign) {
  const met = [];
  while (goes(campaign, 'match').node.type === 'match') met.push(ends(campaign, [0]));
  expect(campaign.progress.status).toBe('won');
  return met;
}

const swaps = (campaign) => campaign.actions.flatMap(({ action }) => action ?? []);
const withWarbands = (count) => ({
  ...content,
  warbands: Array.from(
    { length: count },
    (_, index) => content.warbands[index] ?? { ...content.warbands[0], id: `band-${index}` },
  ),
});

test('A36 the rungs are the other warbands, in their order', () => {
  expect(rivalsMet(climbing('raiders'))).toEqual(['knights', 'coven', 'swarm']);
  expect(rivalsMet(climbing('swarm'))).toEqual(['knights', 'raiders', 'coven']);
});

test.each([2, 3, 5, 40])('A36 with %i warbands, each other one is a rung, in a place of its own', (count) => {
  const packed = withWarbands(count);
  const campaign = climbing('knights', { content: packed });
  expect(rivalsMet(campaign)).toEqual(packed.warbands.slice(1).map(({ id }) => id));
  // The pool and its match share a place.
  const nodes = arena.campaigns.graphSchema.parse(campaign.record.graph).nodes.filter(({ id }) => id !== 'pool');
  const spots = nodes.flatMap(({ at }) => at?.join() ?? []);
  expect(new Set(spots).size).toBe(spots.length);
});

test('A36 a lone warband meets its like', () => {
  expect(rivalsMet(climbing('knights', { content: withWarbands(1) }))).toEqual(['knights']);
});

test('A36 a warband that is left to chance is dealt, and there are two seats', () => {
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => resumed(begun('arena', { seed })).party[0])).size).toBeGreaterThan(1);
  expect(() => begun('arena', { players: ['person', 'normal', 'normal'] })).toThrow('wrongSeats');
});

test('a campaign may name its rival, if there is such a warband', () => {
  const nodes = (rival) => [
    { id: 'duel', type: 'match', play: { rival }, next: [{ if: 'won', to: 'end' }] },
    { id: 'end', type: 'ending', result: 'won' },
  ];
  const parsed = (rival) =>
    arena.contentSchema.safeParse({ ...content, campaigns: [{ id: 'ladder', art: ['moon'], nodes: nodes(rival) }] });
  expect(rivalsMet(climbing('knights', { content: parsed('swarm').data }))).toEqual(['swarm']);
  expect(parsed('nobody').error.issues.map(({ message }) => message)).toEqual(['checks.campaignNeeds']);
});

test('A37 a win pays silver, and a loss or a draw pays nothing', () => {
  const paid = (winners) => {
    const campaign = goes(climbing('knights'), 'match');
    const before = campaign.record.carried.silver;
    ends(campaign, winners);
    return [campaign.record.carried.silver - before, campaign.node.type === 'camp'];
  };
  expect([[0], [1], []].map(paid)).toEqual([
    [3, true],
    [0, false],
    [0, false],
  ]);
});

test('A37 a camp sells three new cards of each type while the silver lasts, and each replaces its like', () => {
  const campaign = goes(climbing('knights'), 'camp');
  const { stock, carried } = structuredClone(campaign.view);
  expect(stock.cards.map((id) => cardOf(id).type)).toEqual(
    ['objective', 'gambit', 'upgrade'].flatMap((type) => [type, type, type]),
  );
  expect(stock.cards.filter((id) => carried.deck.cards.includes(id) || cardOf(id).power?.spell)).toEqual([]);
  expect(swaps(campaign).filter(({ card, dropped }) => cardOf(card).type !== cardOf(dropped).type)).toEqual([]);
  const bought = [];
  for (let swap = swaps(campaign)[0]; swap; swap = swaps(campaign).find(({ dropped }) => !bought.includes(dropped))) {
    campaign.act({ type: 'camp', action: swap });
    bought.push(swap.card);
  }
  expect(bought).toEqual(stock.cards.slice(0, carried.silver));
  expect(campaign.record.carried).toMatchObject({ silver: 0, prizes: bought });
  const [deck] = goes(campaign, 'match').options.sides;
  expect([deckFaults(content, deck), bought.filter((id) => !deck.cards.includes(id))]).toEqual([[], []]);
});

test('A37 the computer buys for the climber alone', () => {
  const campaign = goes(climbing('raiders'), 'camp');
  expect(campaign.actions).toContainEqual(campaign.campChoice([0], Random.seeded(1)));
  expect(campaign.campChoice([1], Random.seeded(1))).toBeUndefined();
});

test('a ladder of format 1 goes on against the same rivals, with a camp after each win but the last', () => {
  const saves = Object.values(releasedSaves(1, 'arena')).filter((text) => JSON.parse(text).save.campaign);
  expect(saves.length).toBeGreaterThan(2);
  for (const text of [saves[0], saves.at(-1)]) {
    const { chapters, passed } = JSON.parse(text).save.campaign;
    const campaign = resumed(decodeSave(text));
    expect(rivalsMet(campaign)).toEqual(chapters.slice(passed));
    const camps = chapters.length - passed - 1;
    expect([Object.keys(campaign.record.stocks).length, campaign.record.carried.silver]).toEqual([camps, 3 * camps]);
  }
});

/** Follows a list of choices, side trips and results. */
function after(...steps) {
  const campaign = climbing('knights');
  for (const step of steps) {
    const wanted = () => campaign.actions.find(({ choice, to }) => step === (choice ?? to));
    while (campaign.node.type === 'camp' && !wanted()) campaign.act({ type: 'goOn' });
    if (step === 'win' || step === 'lose') ends(campaign, [Number(step === 'lose')]);
    else campaign.act(wanted());
  }
  return campaign.view;
}

test.for([
  ['won', 'sign win inside win spare repay win sit'],
  ['mortgaged', 'sign win inside win spare knock win sit'],
  ['rubble', 'walk lose again win outside lose inside win ransom bribe win break'],
  ['moon', 'lantern win inside win spare drink win climb-on'],
  ['moon', 'walk win pool shadow win inside win spare knock win climb-on'],
  ['besieged', 'walk lose back-stairs inside win spare knock win'],
  ['won', 'walk lose back-stairs inside win spare rearguard win knock win sit'],
  ['inn', 'walk win inside win spare knock lose rise lose descend'],
])('the stair ends at "%s" after: %s', ([ending, steps]) => {
  const { node, epilogue } = after(...steps.split(' '));
  expect(node).toBe(ending);
  expect(epilogue.length).toBeGreaterThan(3);
});

test('a stake is lost with the match, and cannot be played for again', () => {
  const wagered = after('walk', 'win', 'pool', 'wager', 'lose');
  expect([wagered.node, wagered.carried.silver, wagered.actions.some(({ to }) => to)]).toEqual(['brazier', 1, false]);
  expect(after('walk', 'win', 'pool', 'shadow', 'lose').twists).toEqual(['no-shadow']);
});
