import { expect, test } from 'vitest';
import { Campaign } from '#main/engine/campaign/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { itemsOf } from '#shared/games/dungeon/campaign.ts';
import { begun } from '#test/support/campaigns.ts';
import { CONTENT } from './scene.ts';

const PARTY = [
  { hero: 'brenna', items: ['keen-whetstone'] },
  { hero: 'pip', items: [] },
];

/** A campaign whose party has come to a node, with so much gold. */
function at(node: string, { gold = 0, computers = [], content = CONTENT, oneLife = false, ...options } = {}) {
  const { campaign: record } = begun('dungeon', { content, oneLife, options: { party: PARTY, printed: true, ...options } });
  record.carried.options.purse.gold = gold;
  const campaign = new Campaign(dungeon.campaigns, content, record, computers);
  campaign.arrive(node);
  return campaign;
}

const table = (campaign: Campaign) => campaign.view.carried.options;
const offered = (campaign: Campaign, type: string) =>
  campaign.actions.flatMap(({ action }) => (action?.type === type ? action : []));
const deal = (campaign: Campaign, type: string, seat: number, card: string) =>
  campaign.act({ type: 'camp', action: { type, seat, card } });
const choose = (campaign: Campaign, choice: string) => campaign.act({ type: 'choose', choice });
const start = (campaign: Campaign) => Match.start(dungeon.create(CONTENT, campaign.options), 1).state;

function end(campaign: Campaign, ending: string, change = (_state) => {}) {
  const state = start(campaign);
  change(state);
  campaign.finish({ state, outcome: { winners: ending === 'won' ? [0, 1] : [], ending }, round: 1 });
  return state;
}

test('D2 chance deals the heroes and their first items once, as the campaign begins', () => {
  const { party } = begun('dungeon', { options: { party: [{ hero: 'pip' }, {}] } }).campaign.carried.options;
  expect(party).toEqual([
    { hero: 'pip', items: [expect.any(String)] },
    { hero: expect.not.stringMatching('pip'), items: [expect.any(String)] },
  ]);
});

test('D34 heroes keep their level, powers, items and gold, and all else begins afresh', () => {
  const campaign = at('chapter-1');
  const { heroes } = end(campaign, 'won', (state) => {
    const [hero] = state.heroes;
    Object.assign(state, { gold: 900, surges: 0, experience: ['cave-ooze'] });
    Object.assign(hero, { level: 2, hp: 1, conditions: ['poisoned'], cards: hero.cards.toSpliced(5, 0, 'skull-ringer') });
  });
  campaign.arrive('chapter-3');
  const state = start(campaign);
  expect(state).toMatchObject({
    gold: 900,
    surges: 2,
    experience: [],
    shop: [],
    heroes: heroes.map(({ id, cards }) => ({ id, cards })),
  });
  expect(state.heroes[0]).toMatchObject({ level: 2, hp: 12, conditions: [] });
});

test('D34 a camp sells what the party can pay for, down to the last coin', () => {
  const draughts = (gold: number) => offered(at('camp-2', { gold }), 'buy').filter(({ card }) => card === 'healing-draught');
  expect([draughts(299).length, draughts(300).length]).toEqual([0, 2]);
  const campaign = at('camp-2', { gold: 300 });
  deal(campaign, 'buy', 1, 'healing-draught');
  expect([table(campaign).purse.gold, table(campaign).party[1].items]).toEqual([0, ['healing-draught']]);
  expect(campaign.view.stock.items).not.toContain('healing-draught');
});

test('D34 an item that the party has found meanwhile is no longer for sale', () => {
  const campaign = at('camp-2', { gold: 300 });
  campaign.act({ type: 'sideTrip', to: 'bounty' });
  end(campaign, 'won', ({ heroes }) => heroes[0].cards.push('healing-draught'));
  expect(campaign.node.id).toBe('camp-2');
  expect(offered(campaign, 'buy').map(({ card }) => card)).not.toContain('healing-draught');
});

test('D35 a loss goes back to the camp: purchases and stock are kept, and what was found is not', () => {
  const campaign = at('camp-3', { gold: 9000 });
  const [first, ...left] = campaign.view.stock.items;
  deal(campaign, 'buy', 1, first);
  const before = structuredClone(table(campaign));
  campaign.act({ type: 'goOn' });
  end(campaign, 'fallen', (state) => Object.assign(state, { gold: 20_000 }));
  expect([campaign.node.id, campaign.view.stock.items, table(campaign)]).toEqual(['camp-3', left, before]);
});

test('D35 in a harsh campaign the first loss costs a surge, and the second ends it even where the story would go on', () => {
  const campaign = at('chapter-1', { harsh: true });
  end(campaign, 'fallen');
  expect([campaign.node.id, table(campaign).surges]).toEqual(['chapter-1', 1]);
  campaign.arrive('chapter-2');
  expect(campaign.view.defeat).toBe('ends');
  end(campaign, 'fallen');
  expect(campaign.progress).toMatchObject({ status: 'lost', node: 'lost' });
});

test('D35 a harsh campaign with no such ending is lost where the party fell', () => {
  const nodes = [
    { id: 'only', type: 'match', play: { adventure: 'bounty' }, next: [{ if: 'won', to: 'won' }] },
    { id: 'won', type: 'ending', result: 'won' },
  ];
  const campaign = at('only', { harsh: true, content: { ...CONTENT, campaigns: [{ ...CONTENT.campaigns[0], nodes }] } });
  end(campaign, 'late');
  end(campaign, 'late');
  expect(campaign.progress).toMatchObject({ status: 'lost', node: 'only' });
});

test('D36 a camp that buys pays half, and sells the item back at its whole price', () => {
  expect(offered(at('camp-2'), 'sell')).toEqual([]);
  const campaign = at('camp-3');
  deal(campaign, 'sell', 0, 'keen-whetstone');
  expect([table(campaign).purse.gold, campaign.view.stock.items.at(-1)]).toEqual([500, 'keen-whetstone']);
  expect(offered(campaign, 'buy').map(({ card }) => card)).not.toContain('keen-whetstone');
});

test('D36 training gives a hero level 2 and the daily power chosen, once', () => {
  expect(offered(at('camp-4', { gold: 1499 }), 'train')).toEqual([]);
  const campaign = at('camp-4', { gold: 3000 });
  deal(campaign, 'train', 0, 'skull-ringer');
  expect(new Set(offered(campaign, 'train').map(({ seat }) => seat))).toEqual(new Set([1]));
  campaign.arrive('chapter-4');
  expect(start(campaign)).toMatchObject({
    gold: 1500,
    heroes: [{ level: 2, cards: expect.arrayContaining(['skull-ringer']) }, {}],
  });
});

test('companions shop as they arrive only if they lead', () => {
  const goldLeft = (leaders: number[]) => table(at('camp-2', { gold: 300, leaders, computers: [1] })).purse.gold;
  expect([goldLeft([0]), goldLeft([]), goldLeft([1])]).toEqual([300, 300, 0]);
});

test('normal does not buy a bonus that every hero has already', () => {
  const party = [
    { hero: 'brenna', items: ['runeblade'] },
    { hero: 'pip', items: ['hawks-eye-ring'] },
  ];
  const campaign = at('camp-2', { gold: 5000, party });
  campaign.view.stock.items = ['keen-whetstone'];
  expect(campaign.campChoice([0, 1], Random.seeded(1))).toBeUndefined();
});

test('the story’s effects give and take gold, surges and items', () => {
  const [buried, robbed, dunned] = [at('the-dead', { gold: 900 }), at('the-dead'), at('bailiff')];
  choose(buried, 'bury');
  choose(robbed, 'rob');
  choose(dunned, 'pledge');
  expect(table(buried)).toMatchObject({ surges: 3, purse: { gold: 0 } });
  expect(table(robbed).party.map(({ items }) => items.length)).toEqual([2, 1]);
  expect(itemsOf(dunned.view.carried)).toEqual([]);
});

test('with one life, a party that the dragon beats can only run', () => {
  const campaign = at('chapter-5', { oneLife: true });
  end(campaign, 'fallen');
  expect(campaign.actions).toEqual([{ type: 'choose', choice: 'run' }]);
});

test('the campaign is still played with a 1.0.0 pack that removes what only its new roads use', async () => {
  const removed = (...ids: string[]) => ids.map((id) => ({ id, remove: true }));
  const file = {
    game: 'dungeon',
    adventures: removed('before-the-flood', 'alone-in-the-dark', 'drowned-crown', 'ossuary-nest'),
    villains: removed('vesper'),
    treasure: removed('healing-draught'),
  };
  const { mistakes, built } = await compile([{ name: 'old', files: [{ path: 'a.json', text: JSON.stringify(file) }] }]);
  expect(mistakes).toEqual([]);
  const { content } = built.dungeon.combined;
  expect(at('flood', { content }).options.adventure).toBe('delve');
  expect(at('camp-2', { content }).view.stock.items).toHaveLength(3);
  expect(at('camp-3', { content }).actions).toEqual([
    { type: 'goOn' },
    ...at('camp-3', { content }).actions.filter(({ type }) => type === 'camp'),
  ]);
  const options = { ...at('vigil', { content }).options, twists: [{ id: 'mothers-grudge', seats: [0] }] };
  expect(() => Match.start(dungeon.create(content, options), 1)).not.toThrow();
});
