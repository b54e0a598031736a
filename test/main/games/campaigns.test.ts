import { expect, test } from 'vitest';
import { GRAPHS, nodesReached } from './campaigns.ts';

test.for(GRAPHS)('bots play $id to an ending, with a save and a load at each node', async (campaign) => {
  const reached = await nodesReached(campaign, { games: 1, seed: 1, difficulty: 'gentle', check: true });
  expect(campaign.graph.nodes.filter(({ id, type }) => type === 'ending' && reached.includes(id))).toHaveLength(1);
});
