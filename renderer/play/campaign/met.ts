import { type CampaignNode, PARTY } from '#shared/campaign/graph.ts';
import type { Figure } from '#shared/figure.ts';
import type { CampaignProps, CampaignScreen } from './screen.ts';

/** Those whom the party meets at a node: the figures that its picture names, or else the foe of its match. */
export function metAt(screen: CampaignScreen, props: CampaignProps, node: CampaignNode): Figure[] {
  const named = node.picture?.figures?.flatMap((id) => (id === PARTY ? [] : (screen.figure(props, id) ?? [])));
  return named ?? (node.type === 'match' ? screen.brief(props, node.play).figures : []);
}
