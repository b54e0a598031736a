import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { afterMatch, travel } from '#main/storage/new-match.ts';
import { resumed } from '#main/storage/stored.ts';
import { edgesOf, nodeOf } from '#shared/campaign/graph.ts';
import { isOutcome } from '#shared/game.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { idsOf } from '#shared/id.ts';
import { begun } from '#test/support/campaigns.ts';
import { content, files } from '#test/support/realm-cards.ts';

const graph = content.campaigns.find(({ id }) => id === 'long-road');
const { places } = buildBoard(content.map);

const choose = (save, ...choices) =>
  choices.reduce((now, choice) => travel(now, choice ? { type: 'choose', choice } : { type: 'goOn' }), save);
const inCamp = (save, action) => travel(save, { type: 'camp', action: { seat: 0, ...action } });
const offered = (save, type) => resumed(save).actions.flatMap(({ action }) => (action?.type === type ? action : []));
const carriedOf = ({ campaign }) => campaign.carried;
const scarsOf = (save) => carriedOf(save).scars.map(({ place }) => place);

/** The campaign after its match has been won by these seats. The heroes hold what they brought, and `found`. */
function ended(save, winners, { burnt = scarsOf(save), slayer = null, quests = [], found = [] } = {}) {
  const campaign = resumed(save);
  const heroes = carriedOf(save).heroes.map(({ id, kept }, seat) => ({
    ...{ id, seat, skills: [], assets: [...kept.assets, ...(found[seat] ?? [])] },
    tally: { wins: 0, quests: quests[seat] ?? 0 },
  }));
  const hexes = campaign.node.play.land === 'heartland' ? burnt.flatMap((place) => places.get(place)) : [];
  const state = { counters: {}, heroes, villain: { slayer }, burnt: hexes };
  campaign.finish({ state, outcome: { winners, ending: 'slain' }, round: 6 });
  return { ...save, campaign: campaign.record };
}

const atTollHouse = (more) =>
  choose(begun('realm', { id: 'long-road', options: { heroes: ['thorn', 'mok'] }, ...more }), 'get-warrant');
const atGarden = (choice, more) => choose(ended(choose(atTollHouse(more), ''), [0]), '', choice);

describe('R72', () => {
  test('each hero has one of a camp’s knacks, may change it there, and alone plays with it', () => {
    const save = atTollHouse();
    const [own, theirs] = carriedOf(save).heroes.map(({ knacks }) => knacks);
    expect([own.length, theirs.length]).toEqual([1, 1]);
    const { knack } = offered(save, 'adopt').find((each) => each.seat === 0 && each.knack !== theirs[0]);
    expect(resumed(choose(inCamp(save, { type: 'adopt', knack }), '')).options.twists).toEqual([
      { id: 'loose-leaves', seats: [0, 1] },
      { id: knack, seats: [0] },
      { id: theirs[0], seats: [1] },
    ]);
  });

  test.each([
    ['its only winner', [1], { slayer: null }],
    ['the slayer among several', [0, 1], { slayer: 1, quests: [3, 0] }],
    ['the busiest, where nobody slew', [0, 1], { quests: [1, 2] }],
  ])('a chapter’s prize goes to %s', (_, winners, how) => {
    const { heroes } = carriedOf(ended(choose(atTollHouse(), ''), winners, how));
    expect(heroes.map(({ kept }) => kept.assets)).toEqual([[], ['finder-of-record']]);
  });

  test('a title and a shortcut take no room, and come to the next game', () => {
    const quay = ended(atGarden('tread-border'), [0], { found: [['courser', 'chain-mail']] });
    const { assets } = travel(choose(quay, '', 'seize-ship', 'face-guest'), { type: 'play' }).match.state.heroes[0];
    expect(assets).toHaveLength(3);
    expect(assets).toEqual(expect.arrayContaining(['finder-of-record', 'gap-in-the-hedge']));
  });
});

describe('R73', () => {
  test('a site that a choice burns is burnt in the next game on that land, and on no other', () => {
    const garden = atGarden('sign-town');
    expect(travel(garden, { type: 'play' }).match.state.burnt).toEqual(places.get('hollow-town'));
    const masque = choose(ended(garden, [0]), '', 'seize-ship', 'face-guest');
    expect(resumed(masque).options).toMatchObject({ land: 'isles', burnt: [] });
    expect(scarsOf(ended(masque, [0]))).toEqual(['hollow-town']);
  });

  test('a land is as a game left it, whether that was won, lost or given up', () => {
    const garden = atGarden('sign-town');
    expect(scarsOf(ended(garden, [0], { burnt: ['everton'] }))).toEqual(['everton']);
    expect(scarsOf(ended(garden, [], { burnt: ['everton', 'market-town'] }))).toEqual(['everton', 'market-town']);
    const given = travel(garden, { type: 'play' });
    given.match.concede(0);
    expect(scarsOf(afterMatch(given))).toEqual(['hollow-town', 'market-town']);
  });

  test('a camp rebuilds a site for renown, while the hero has enough', () => {
    const quay = ended(atGarden('sign-town'), [0], { burnt: ['hollow-town', 'everton'] });
    const [before] = carriedOf(quay).heroes;
    const after = inCamp(quay, { type: 'rebuild', scar: { land: 'heartland', place: 'everton' } });
    expect([scarsOf(after), carriedOf(after).heroes[0].means.renown]).toEqual([['hollow-town'], before.means.renown - 3]);
    before.means.renown = 0;
    expect(offered(quay, 'rebuild').filter(({ seat }) => seat === 0)).toEqual([]);
  });

  test('the computer walks to burnt sites where a tale is won by rebuilding them', () => {
    const quay = ended(atGarden('sign-town', { players: ['normal'], options: { heroes: ['corbin'] } }), [0], {
      burnt: ['market-town', 'everton', 'red-bridge-north'],
    });
    const { match } = travel(travel(quay, { type: 'sideTrip', to: 'barn-raising' }), { type: 'play' });
    const random = Random.seeded(1);
    for (let { next } = match; !isOutcome(next); { next } = match) match.playMove([match.game.normal(match.state, next, random)]);
    expect(match.state.burnt.length).toBeLessThan(2);
  });
});

describe('the graph', () => {
  const matches = graph.nodes.filter(({ type }) => type === 'match');

  test('has ten or more short games, of every scenario and on every land', () => {
    expect(matches.length).toBeGreaterThanOrEqual(10);
    const used = (field) => new Set(matches.map(({ play }) => play[field]));
    expect([used('length'), used('scenario'), used('land')]).toEqual([
      new Set(['short']),
      new Set(idsOf(content.scenarios)),
      new Set(['heartland', ...idsOf(content.lands), 'new']),
    ]);
  });

  test('has six or more on every road to a winning ending', () => {
    const fewest = (id, passed) => {
      const node = nodeOf(graph, id);
      if (node.type === 'ending') return node.result === 'won' ? 0 : Number.POSITIVE_INFINITY;
      const onward = [...new Set(edgesOf(node).map(({ to }) => to))].filter((to) => !passed.includes(to));
      return Number(node.type === 'match') + Math.min(...onward.map((to) => fewest(to, [...passed, id])));
    };
    expect(fewest(graph.nodes[0].id, [])).toBe(6);
  });

  test.each([
    ['pages', { play: { scenario: 'corpse-king', land: 'atlantis' } }, 'land'],
    ['quay', { offers: { knacks: ['once-a-barber', 'once-a-king'] } }, 1],
    ['quay', { site: 'heartland/blackfen' }, 'site'],
    ['quay', { next: [{ to: 'bracks-boat', effects: [{ do: 'prize', prize: 'courser' }] }] }, 'prize'],
    ['quay', { next: [{ to: 'bracks-boat', effects: [{ do: 'burn', land: 'isles', place: 'blackfen' }] }] }, 'place'],
  ])('is refused if %s has %j', (id, change, field) => {
    const nodes = graph.nodes.map((node) => (node.id === id ? { ...node, ...change } : node));
    const { error } = contentSchema.safeParse({ ...files, campaigns: [{ ...graph, nodes }] });
    expect(error.issues.map(({ path }) => path.at(-1))).toEqual([field]);
  });
});
