import type { Graph } from '#shared/campaign/graph.ts';
import type { CampaignSettings } from '#shared/campaign/progress.ts';
import { Fault } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import { at } from '../list.ts';
import { Random } from '../random.ts';
import { Campaign } from './campaign.ts';
import type { CampaignKit } from './kit.ts';

/** Every game's content holds its campaigns under this one key. */
export const graphsOf = (content: unknown): Graph[] => (content as { campaigns: Graph[] }).campaigns;

export interface Beginning extends Partial<CampaignSettings> {
  id: string;
  run: string;
  seed: number;
  /** As chosen at set-up. */
  options: unknown;
  computers?: Seat[];
}

export function beginCampaign(kit: CampaignKit, content: unknown, beginning: Beginning): Campaign {
  const { id, run, seed, options, computers, difficulty = 'standard', oneLife = false } = beginning;
  const printed = graphsOf(content).find((graph) => graph.id === id);
  if (!printed) throw new Fault('unknownScenario', { id });
  const random = Random.seeded(seed);
  const carried = kit.begin(content, options, random);
  const graph = kit.adapt?.({ content, carried }, printed, random) ?? printed;
  const empty = { journal: [], flags: {}, twists: [], stocks: {} };
  const record = { run, difficulty, oneLife, graph, carried, ...empty, random: random.state };
  const campaign = new Campaign(kit, content, record, computers);
  campaign.arrive(at(graph.nodes, 0).id);
  return campaign;
}
