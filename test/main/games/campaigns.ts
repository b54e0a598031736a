import { expect } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import { graphsOf } from '#main/engine/campaign/begin.ts';
import { builtInContent } from '#main/games/registry.ts';
import { GAME_IDS } from '#shared/game.ts';

export const GRAPHS = GAME_IDS.flatMap((game) => graphsOf(builtInContent(game)).map((graph) => ({ game, id: graph.id, graph })));

/** Plays whole campaigns with `normal` bots, each of which must end, and gives the nodes that they reached. */
export async function nodesReached({ game, id }, plan): Promise<string[]> {
  const result = await simulate({ game, campaign: id, seats: ['normal', 'normal'], ...plan });
  expect(result.finished, JSON.stringify(plan)).toBe(plan.games);
  return Object.keys(result.nodes);
}
