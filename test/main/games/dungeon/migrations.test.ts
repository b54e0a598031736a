import { expect, test } from 'vitest';
import english from '#assets/locales/en/dungeon-story.json' with { type: 'json' };
import { Match } from '#main/engine/match.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { migrateSave } from '#main/storage/migrate-save.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { decodeSave } from '#main/storage/save.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { rulesText } from '#renderer/games/dungeon/text/rules.ts';
import { contentSchema } from '#shared/games/dungeon/content.ts';
import { begun } from '#test/support/campaigns.ts';
import { releasedSaves } from '#test/support/released.ts';
import { CONTENT, scene, square } from './scene.ts';

const saves = releasedSaves(1, 'dungeon');
const migrated = (name, change) => {
  const { save } = JSON.parse(saves[name]);
  change(save.record);
  migrateSave(save, 1, dungeon.migrations);
  return save.record.state;
};

test('an area attack that 1.0.0 saved halfway rolls once against each target that is left', () => {
  const { match } = decodeSave(saves['pending/swing.hexhall']);
  const targets = match.state.steps.flatMap(({ step, foe }) => (step === 'swing' ? foe : [])).toReversed();
  const before = match.log.length;
  while (match.state.steps.some(({ step }) => step === 'afterRoll')) match.play(match.next.actions[0]);
  const rolls = match.log.slice(before).filter(({ event }) => event.purpose === 'attack');
  expect([targets.length, rolls.map(({ event }) => event.foe)]).toEqual([2, targets]);
});

test('the aim with which such an attack began goes to its rolls, and what it has gained stays with the hero', () => {
  const { steps, heroes, turn } = migrated('pending/swing.hexhall', ({ state, log }) => {
    state.heroes[state.turn.seat].aim = 3;
    log.push({ event: { type: 'aimed', seat: state.turn.seat, n: 2 } });
  });
  expect([steps.flatMap(({ aim }) => aim ?? []), heroes[turn.seat].aim]).toEqual([[1, 1], 2]);
});

test('every 1.0.0 save of a campaign knows what was bought and what was left of its shop’s stock', () => {
  const shopped = Object.keys(saves)
    .filter((name) => /chapter-[2-5]|shop/.test(name))
    .map((name) => decodeSave(saves[name]).match);
  for (const { game, record, state } of shopped) {
    const bought = state.purchases.map(({ card }) => card);
    const unowned = state.turn.phase === 'shop' ? state.resolving : [];
    const stock = Match.start(game, record.seed).state.shop;
    expect([...bought, ...unowned, ...state.shop, ...state.unsold].toSorted()).toEqual(stock.toSorted());
  }
  expect(shopped.length).toBeGreaterThan(20);
});

test('a shop whose leavings have been reshuffled counts as sold out', () => {
  const reshuffle = ({ log }) => log.push({ event: { type: 'reshuffled', deck: 'treasure' } });
  expect(migrated('campaigns/embers-under-greyfell-chapter-5-lost.hexhall', reshuffle)).toMatchObject({
    purchases: [{ card: 'ogre-gauntlets', seat: 1 }],
    unsold: [],
  });
});

test('D35 an adventure that was lost in 1.0.0 is tried again with its purchases', () => {
  const save = decodeSave(saves['campaigns/embers-under-greyfell-chapter-3-lost.hexhall']);
  const { node, stock, carried } = campaignOf(save).view;
  const { party, purse } = carried.options;
  const [left] = save.match.state.unsold;
  expect([node, stock]).toEqual(['camp-3', { items: [left] }]);
  expect(party.slice(0, 2).map(({ items }) => items.at(-1))).toEqual(['phoenix-feather', 'bitter-antidote']);
  expect(purse).toEqual({ gold: 1200 - 600 - 300, shop: false });
});

test('every place on the road of a campaign begun in 1.0.0 has its words today', () => {
  const { graph } = decodeSave(saves['campaigns/embers-under-greyfell-chapter-3-lost.hexhall']).campaign;
  const words = english.campaigns['embers-under-greyfell'].nodes;
  expect([graph.nodes.length, graph.nodes.filter(({ id }) => !words[id]?.text)]).toEqual([11, []]);
});

const packed = (files) =>
  compile([{ name: 'old', files: Object.entries(files).map(([path, data]) => ({ path, text: JSON.stringify(data) })) }]);
const errand = (...adventures) => ({ game: 'dungeon', campaigns: [{ id: 'errand', art: ['torch'], adventures }] });

test('a 1.0.0 pack’s campaign is the same row, with the same words', async () => {
  const words = { name: 'N', about: 'A', won: 'W', lost: 'L', chapters: { 0: 'First', 1: 'Second' } };
  const { mistakes, built } = await packed({
    'a.json': errand('bounty', 'long-vigil'),
    'locales/en/dungeon-story.json': { campaigns: { errand: words } },
  });
  expect(mistakes).toEqual([]);
  const { content, packed: assets } = built.dungeon.combined;
  const said = (key) => assets.messages.en[`dungeon-story:campaigns.errand.${key}`];
  const { nodes } = begun('dungeon', { content, id: 'errand' }).campaign.graph;
  expect([said('name'), said('about'), said('nodes.camp-2.name')]).toEqual(['N', 'A', undefined]);
  expect(nodes.map(({ id, type, play }) => [play?.adventure ?? type, said(`nodes.${id}.text`)])).toEqual([
    ['bounty', 'First'],
    ['camp', undefined],
    ['long-vigil', 'Second'],
    ['ending', 'W'],
    ['ending', 'L'],
  ]);
});

test('such a campaign is still refused for an adventure that does not exist', async () => {
  const { mistakes } = await packed({ 'a.json': errand('bounty', 'nowhere') });
  expect(mistakes.map(({ cause }) => cause.code)).toEqual(['checks.adventure']);
});

/** The built-in content, with these format 1 things as a pack would add them. */
function withOld(old) {
  for (const { content } of dungeon.migrations) content?.(old);
  const parts = Object.entries(old).map(([part, things]) => [part, [...CONTENT[part], ...things]]);
  return contentSchema.parse({ ...CONTENT, ...Object.fromEntries(parts) });
}

test('every shape of format 1 card is accepted, and says what it said', () => {
  const card = (id, type, more) => ({ id, type, art: ['bee'], ...more });
  const near = {
    do: 'each',
    who: 'near',
    effects: [
      { do: 'smite', n: 30 },
      { do: 'blast', n: 2 },
      { do: 'guard', n: 30 },
    ],
  };
  const hit = [{ do: 'pull' }, { do: 'mend' }, { do: 'roll', need: 9, pass: [], fail: [{ do: 'hurt', n: 1 }] }];
  const { treasure, encounters } = withOld({
    treasure: [
      card('a', 'item', { price: 1, ability: { use: 'passive', perks: { rally: 10, speed: -5, attack: 0, foeAttack: -1 } } }),
      card('b', 'item', { price: 1, once: true, ability: { use: 'attack', reach: 0, bonus: 0, damage: 0, hit } }),
      card('c', 'item', { price: 1, ability: { use: 'parry' } }),
      card('d', 'fortune', { effects: [near] }),
    ],
    encounters: [
      card('e', 'environment', {
        perks: { damage: 1 },
        toll: { when: 'crowded', effects: [{ do: 'condition', condition: 'dazed' }] },
      }),
    ],
  });
  expect([...treasure.slice(-4), encounters.at(-1)].map((each) => rulesText(each).join(' '))).toEqual([
    'You have -5 [speed]. Other heroes on your tile have +10 to hit. Monsters have -1 to hit.',
    'Attack a foe on your tile. +0 to hit, 0 [damage]. On a hit: It is pulled to your tile. Each wounded monster regains 1 [hp]. Roll [d20]. On less than 9: Take 1 [damage]. Discard it after use.',
    'When an attack hits you, it does nothing. Turn it over after use.',
    'For each hero within 1 tile: One monster within 1 tile takes 30 [damage]. Each monster on your tile takes 2 [damage]. Gain +30 [ac] until your next turn.',
    'Your hits deal +1 [damage]. If you end your phase on a tile with another hero: You are dazed. It affects everyone until the next environment.',
  ]);
});

test('a format 1 blessing’s shelter still comes once from each other hero on the tile', () => {
  const { treasure } = withOld({ treasure: [{ id: 'wall', type: 'blessing', art: ['bee'], perks: { shelter: 10 } }] });
  const game = scene({ heroes: ['pip', 'maren', 'ysolde'], treasure: ['wall'], more: { treasure: treasure.slice(-1) } });
  game.state.blessings.push({ card: 'wall', seat: 0, since: 0 });
  game.hero(2).square = square(1, 1, 1);
  expect(game.view.heroes.map(({ ac }) => ac)).toEqual([25, 26, 14]);
});

test('a pack’s removals pass through unchanged', () => {
  const file = { powers: [{ id: 'blink', remove: true }], adventures: [{ id: 'bounty', remove: true }] };
  const before = structuredClone(file);
  for (const { content } of dungeon.migrations) content?.(file);
  expect(file).toEqual(before);
});
