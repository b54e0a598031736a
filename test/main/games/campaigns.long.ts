import { expect, test } from 'vitest';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import { GRAPHS, nodesReached } from './campaigns.ts';

const RUNS = 5;
const [FEWEST_BATCHES, MOST_BATCHES] = [6, 60];

test.for(GRAPHS)('across seeds, bots reach every node and ending of $id', async (campaign) => {
  const missed = new Set(campaign.graph.nodes.map(({ id }) => id));
  for (let seed = 0; seed < FEWEST_BATCHES || (missed.size > 0 && seed < MOST_BATCHES); seed++) {
    const plan = { games: RUNS, seed, difficulty: DIFFICULTIES[seed % 3], oneLife: seed % 6 === 4 };
    for (const id of await nodesReached(campaign, plan)) missed.delete(id);
  }
  expect([...missed]).toEqual([]);
});
