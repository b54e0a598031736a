import { expect, test } from 'vitest';
import { Campaign } from '#main/engine/campaign/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { hurtFoe } from '#main/games/dungeon/rules/harm.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { itemsOf, stashOf } from '#shared/games/dungeon/campaign.ts';
import { begun } from '#test/support/campaigns.ts';
import { PLAIN_CONTENT, scene, square } from './scene.ts';

const GROWTH = {
  levels: [4, 12, 21, 31].map((renown, index) => ({ renown, fee: 400 + 300 * index })),
  rewards: {
    win: { renown: 2, gold: 200 },
    villain: { renown: 1, gold: 100 },
    sideGoal: { renown: 1, gold: 150 },
    loss: { renown: 1, gold: 50 },
  },
  spoils: [30],
  pack: 2,
};
const CONTENT = { ...PLAIN_CONTENT, growth: GROWTH };

const PARTY = [
  { hero: 'brenna', items: ['keen-whetstone'] },
  { hero: 'pip', items: [] },
];

/** A campaign whose party has come to a node, with so much gold. */
function at(
  node: string,
  { gold = 0, renown = 0, party = PARTY, computers = [], content = CONTENT, oneLife = false, ...options } = {},
) {
  const { campaign: record } = begun('dungeon', {
    content,
    oneLife,
    players: party.map(() => 'person'),
    options: { party, printed: true, ...options },
  });
  record.carried.options.purse.gold = gold;
  record.carried.renown = renown;
  const campaign = new Campaign(dungeon.campaigns, content, record, computers);
  campaign.arrive(node);
  return campaign;
}

const table = (campaign: Campaign) => campaign.view.carried.options;
const offered = (campaign: Campaign, type: string) =>
  campaign.actions.flatMap(({ action }) => (action?.type === type ? action : []));
const deal = (campaign: Campaign, action: object) => campaign.act({ type: 'camp', action });
const packs = (campaign: Campaign) => [...table(campaign).party.map(({ items }) => items), stashOf(campaign.view.carried)];
const earned = (campaign: Campaign) => campaign.view.journal.findLast(({ match }) => match).effects;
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
    gold: 900 + 2 * GROWTH.rewards.win.gold,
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
  deal(campaign, { type: 'buy', seat: 1, card: 'healing-draught' });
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
  deal(campaign, { type: 'buy', seat: 1, card: first });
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
  const campaign = at('camp-3');
  deal(campaign, { type: 'sell', card: 'keen-whetstone' });
  expect([table(campaign).purse.gold, campaign.view.stock.items.at(-1)]).toEqual([500, 'keen-whetstone']);
  expect(offered(campaign, 'buy').map(({ card }) => card)).not.toContain('keen-whetstone');
});

test('D36 the story asks a larger party for more, and takes no more than it has', () => {
  const left = (gold: number, party = PARTY) => {
    const campaign = at('flood', { gold, party });
    end(campaign, 'late');
    return table(campaign).purse.gold;
  };
  expect([left(1000, PARTY.slice(0, 1)), left(1000), left(100)]).toEqual([850, 700, 0]);
});

test('D43 a win, each villain and the side goal earn renown, and gold for each hero', () => {
  const campaign = at('chapter-1', { gold: 100 });
  end(campaign, 'won', (state) => Object.assign(state, { gold: 160, sideGoal: true, vanquished: ['korrag'] }));
  expect(earned(campaign)).toEqual([
    { do: 'reward', for: 'win', renown: 2, gold: 400 },
    { do: 'reward', for: 'villain', card: 'korrag', renown: 1, gold: 200 },
    { do: 'reward', for: 'sideGoal', renown: 1, gold: 300 },
    { do: 'reward', for: 'spoils', renown: 0, gold: 60 },
  ]);
  expect(campaign.view.carried).toMatchObject({ renown: 4, villains: 1, sideGoals: 1, options: { purse: { gold: 1060 } } });
});

test('D43 a loss earns a little and half of what was found, unless the party conceded or hardly fought', () => {
  const after = (ending: string, kills: number) => {
    const campaign = at('chapter-1');
    end(campaign, ending, (state) => {
      state.gold = 200;
      state.heroes[1].tally.kills = kills;
    });
    return `${campaign.view.carried.renown} ${table(campaign).purse.gold}`;
  };
  expect([after('fallen', 2), after('fallen', 1), after('conceded', 9)]).toEqual(['1 200', '0 0', '0 0']);
});

test('D43 a slain villain is remembered in a campaign, though its card may be spent', () => {
  const slain = (purse?: { gold: number; shop: boolean }) => {
    const game = scene({ options: { purse } });
    for (const card of ['korrag', 'cave-ooze']) hurtFoe(game, game.foe(card, square(1, 1, 1)), 99);
    return game.state.vanquished;
  };
  expect([slain({ gold: 0, shop: false }), slain()]).toEqual([['korrag'], undefined]);
});

test('D43 a level needs its renown and its fee', () => {
  const pupils = (gold: number, renown: number) =>
    new Set(offered(at('camp-4', { gold, renown }), 'train').map(({ seat }) => seat)).size;
  expect([pupils(399, 4), pupils(400, 3), pupils(400, 4)]).toEqual([0, 0, 2]);
});

test('D43 a hero trains to level 5, a level at a time, and spends no renown', () => {
  const campaign = at('camp-4', { gold: 3500, renown: 31 });
  const lesson = () => offered(campaign, 'train').find(({ seat }) => seat === 0);
  const learnt = [2, 3, 4, 5].flatMap((level) => {
    const action = lesson();
    expect(action.level).toBe(level);
    deal(campaign, action);
    return action.card ?? [];
  });
  expect([lesson(), campaign.view.carried.renown]).toEqual([undefined, 31]);
  campaign.arrive('chapter-4');
  expect(start(campaign)).toMatchObject({
    gold: 100,
    heroes: [{ level: 5, hp: 18, cards: expect.arrayContaining(learnt) }, { level: 1 }],
  });
});

test('D44 where there is training, a power is changed for another of its kind, for nothing', () => {
  const campaign = at('camp-4');
  const kindOf = (card: string) => CONTENT.powers.find(({ id }) => id === card).kind;
  const swaps = offered(campaign, 'swap');
  expect(swaps.filter(({ card, old }) => kindOf(card) !== kindOf(old))).toEqual([]);
  const [swap] = swaps;
  deal(campaign, swap);
  campaign.arrive('chapter-4');
  const { cards } = start(campaign).heroes[0];
  expect([cards.includes(swap.card), cards.includes(swap.old)]).toEqual([true, false]);
});

const LADEN = [
  { hero: 'brenna', items: ['keen-whetstone', 'runeblade'] },
  { hero: 'pip', items: [] },
];

test('D44 items are handed to a hero who has room, and what is bought without room goes to the stash', () => {
  const campaign = at('camp-2', { gold: 300, party: LADEN });
  deal(campaign, { type: 'buy', seat: 0, card: 'healing-draught' });
  expect(offered(campaign, 'give').map(({ seat }) => seat)).toEqual([1, 1, 1]);
  deal(campaign, { type: 'give', seat: 1, card: 'runeblade' });
  deal(campaign, { type: 'give', seat: 0, card: 'healing-draught' });
  deal(campaign, { type: 'stash', card: 'keen-whetstone' });
  expect(packs(campaign)).toEqual([['healing-draught'], ['runeblade'], ['keen-whetstone']]);
});

test('D44 a hero who comes back with too many items keeps the dearest, and the stash is in no deck', () => {
  const campaign = at('chapter-1', { party: LADEN });
  end(campaign, 'won', ({ heroes }) => heroes[0].cards.splice(5, 0, 'healing-draught'));
  campaign.arrive('chapter-2');
  expect(JSON.stringify(end(campaign, 'won'))).not.toContain('healing-draught');
  expect(packs(campaign)).toEqual([LADEN[0].items, [], ['healing-draught']]);
});

test('content with no growth has no rewards, training or limit on items', () => {
  const content = { ...CONTENT, growth: undefined };
  const campaign = at('chapter-1', { content, party: LADEN, gold: 9000, renown: 99 });
  end(campaign, 'won', ({ heroes }) => heroes[0].cards.push('healing-draught'));
  campaign.arrive('camp-4');
  expect([table(campaign).purse.gold, packs(campaign)[0].length]).toEqual([9000, 3]);
  expect(['train', 'swap', 'stash'].flatMap((type) => offered(campaign, type))).toEqual([]);
});

test('companions choose as they arrive only if they lead, for themselves, and leave a person’s hero its fee', () => {
  const after = (leaders: number[], gold: number) => {
    const { party, purse } = table(at('camp-4', { gold, renown: 4, leaders, computers: [1] }));
    return [...party.map(({ level = 1 }) => level), purse.gold];
  };
  expect([after([0], 800), after([], 800), after([1], 799), after([1], 800)]).toEqual([
    [1, 1, 800],
    [1, 1, 800],
    [1, 1, 799],
    [1, 2, 400],
  ]);
});

test('normal hands a second bonus to a hero who lacks one, and trains before it buys', () => {
  const campaign = at('camp-4', { gold: 800, renown: 4, party: LADEN, computers: [0, 1] });
  expect(table(campaign).party).toMatchObject([
    { level: 2, items: ['runeblade'] },
    { level: 2, items: ['keen-whetstone'] },
  ]);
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
  const [buried, robbed, dunned] = [at('the-dead', { gold: 700 }), at('the-dead'), at('bailiff')];
  choose(buried, 'bury');
  choose(robbed, 'rob');
  choose(dunned, 'pledge');
  expect(table(buried)).toMatchObject({ surges: 3, purse: { gold: 0 } });
  expect(table(robbed).party.map(({ items }) => items.length)).toEqual([2, 1]);
  expect(itemsOf(dunned.view.carried)).toEqual([]);
  expect(dunned.view.journal.at(-2).effects).toContainEqual({ do: 'loseItem', card: 'keen-whetstone' });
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
