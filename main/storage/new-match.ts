import { randomUUID } from 'node:crypto';
import { type Beginning, beginCampaign } from '#main/engine/campaign/begin.ts';
import type { CampaignRecord } from '#main/engine/campaign/record.ts';
import { Match } from '#main/engine/match.ts';
import { games } from '#main/games/registry.ts';
import { type Conditional, type Graph, mainRoadOf, roadFrom } from '#shared/campaign/graph.ts';
import type { CampaignAction } from '#shared/campaign/progress.ts';
import { Fault } from '#shared/fault.ts';
import { isOutcome } from '#shared/game.ts';
import { passingOf } from '#shared/ipc.ts';
import { type CampaignSave, campaignOf, computersAmong, type Kept, resumed, type Save, type Stored } from './stored.ts';

/** What a save has that outlasts its match. */
const keptOf = ({ name, picture, game, players, profile, guests, content, packed, campaign, origin }: Kept): Kept => ({
  name,
  picture,
  game,
  players,
  profile,
  guests,
  content,
  packed,
  campaign,
  origin,
});

/** The save of a match that has just begun. */
export function newMatch(setup: Kept & { options: unknown }, seed: number): Save {
  const { game, players, content } = setup;
  const options = games[game].lands?.lay(content, setup.options, seed) ?? setup.options;
  const rules = games[game].create(content, options);
  if (players.length !== rules.seats) throw new Fault('wrongSeats');
  const marks: Save['marks'] = players.some(({ wasPerson }) => wasPerson) ? ['handedOver'] : undefined;
  return { ...keptOf(setup), options, matchId: randomUUID(), marks, match: Match.start(rules, seed, passingOf(players, rules)) };
}

/** Why this party could not play a match, if it could not. */
function refusalOf({ game, players, content }: Kept, carried: unknown, play: unknown): Fault | undefined {
  const kit = games[game];
  try {
    const { seats } = kit.create(content, kit.campaigns.options({ content, carried }, play, {}));
    return seats === players.length ? undefined : new Fault('wrongSeats');
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** A party that cannot play a match of the main road is refused now, and not when it gets there. A side trip is left out instead. */
function playable(setup: Kept, { graph, carried }: CampaignRecord): Graph {
  const main = mainRoadOf(graph);
  const barred = graph.nodes.flatMap((node) => {
    const refusal = node.type === 'match' ? refusalOf(setup, carried, node.play) : undefined;
    if (refusal && main.has(node.id)) throw refusal;
    return refusal ? node.id : [];
  });
  const isOpen = ({ id }: Conditional) => !barred.some((match) => roadFrom(graph, id).has(match));
  return { ...graph, nodes: graph.nodes.map((node) => ('side' in node ? { ...node, side: node.side?.filter(isOpen) } : node)) };
}

/** The save of a campaign at its first node. It keeps the content that it begins with. */
export function newCampaign(setup: Kept, beginning: Omit<Beginning, 'run' | 'computers'>): CampaignSave {
  const { game, players, content } = setup;
  const { record } = beginCampaign(games[game].campaigns, content, {
    ...beginning,
    run: randomUUID(),
    computers: computersAmong(players),
  });
  const origin = { options: beginning.options, seed: beginning.seed };
  return { ...keptOf(setup), origin, campaign: { ...record, graph: playable(setup, record) } };
}

/** The campaign after one of the player's choices between matches. */
export function travel(save: CampaignSave, action: CampaignAction): Stored {
  const campaign = resumed(save);
  campaign.act(action);
  if (action.type !== 'play') return { ...keptOf(save), campaign: campaign.record };
  const seed = campaign.drawSeed();
  return newMatch({ ...save, campaign: campaign.record, options: campaign.options }, seed);
}

/** The campaign of a finished match, with that match left behind. */
export function afterMatch(save: Save): CampaignSave {
  const campaign = campaignOf(save);
  if (!campaign || !isOutcome(save.match.next)) throw new Fault('noNextChapter');
  return { ...keptOf(save), campaign: campaign.record };
}
