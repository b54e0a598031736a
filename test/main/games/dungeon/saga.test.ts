import { expect, test } from 'vitest';
import { Campaign } from '#main/engine/campaign/campaign.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { edgesOf, mainRoadOf, nodeOf } from '#shared/campaign/graph.ts';
import { regionOf } from '#shared/games/dungeon/regions.ts';
import { begun } from '#test/support/campaigns.ts';
import { CONTENT } from './scene.ts';

const id = 'what-the-fire-kept';
const SAGA = CONTENT.campaigns.find((each) => each.id === id);
const adventureOf = ({ play }) => CONTENT.adventures.find((each) => each.id === play.adventure);

/** The adventures of every way from a node to an ending, whatever the conditions say. No way passes a node twice. */
function routesFrom(from, passed = []) {
  const node = nodeOf(SAGA, from);
  if (node.type === 'ending') return [[]];
  const onward = new Set(edgesOf(node).flatMap(({ to }) => (passed.includes(to) ? [] : to)));
  const own = node.type === 'match' ? [adventureOf(node)] : [];
  return [...onward].flatMap((to) => routesFrom(to, [...passed, from])).map((rest) => [...own, ...rest]);
}

test('every route has at least 12 adventures, out of 20 or more, and passes through every region', () => {
  const routes = routesFrom(SAGA.nodes[0].id);
  expect(Math.min(...routes.map(({ length }) => length))).toBeGreaterThanOrEqual(12);
  expect(new Set(routes.flat()).size).toBeGreaterThanOrEqual(20);
  const regions = routes.map((route) => new Set(route.map((adventure) => regionOf(CONTENT, adventure))).size);
  expect(Math.min(...regions)).toBe(CONTENT.regions.length);
});

test('every adventure has room for five, and no defeat on the road is a plain retry', () => {
  const matches = SAGA.nodes.filter(({ type }) => type === 'match');
  expect(matches.filter((node) => adventureOf(node).mostHeroes < 5)).toEqual([]);
  const road = mainRoadOf(SAGA);
  expect(matches.filter((node) => road.has(node.id) && !node.next.some((edge) => edge.if === 'lost' && edge.to))).toEqual([]);
});

test.for([
  [{ queen: 3, mother: 2 }, ['for-the-queen', 'for-greyfell']],
  [{ queen: -1, mother: 3, egg: 1 }, ['for-mother', 'for-the-egg', 'for-greyfell']],
  [{}, ['for-greyfell']],
])('the vote offers only the sides that the party has earned: %o', ([flags, open]) => {
  const campaign = new Campaign(dungeon.campaigns, CONTENT, { ...begun('dungeon', { id }).campaign, flags });
  campaign.arrive('the-vote');
  expect(campaign.actions.map(({ choice }) => choice)).toEqual(open);
});

test('a flag that is below 0 begins a match as a counter of 0', () => {
  const campaign = new Campaign(dungeon.campaigns, CONTENT, begun('dungeon', { id }).campaign);
  campaign.act({ type: 'choose', choice: 'by-the-day' });
  expect([campaign.view.flags, campaign.options.flags]).toEqual([{ town: -1 }, { town: 0 }]);
});
