import { i18next } from '#renderer/i18n.ts';
import { type CampaignEffect, type CampaignNode, isCommonEffect, nodeOf } from '#shared/campaign/graph.ts';
import type { Visit } from '#shared/campaign/progress.ts';
import type { GameId } from '#shared/game.ts';
import { campaignName } from '../campaignWords.ts';
import type { CampaignProps, CampaignScreen } from './screen.ts';

/** A campaign's story in the language shown. What its author left out is an empty string. */
export function storyOf(game: GameId, screen: CampaignScreen, props: CampaignProps) {
  const { graph } = props.campaign;
  const replace = screen.values(props);
  const say = (key: string): string => i18next.t(`${game}-story:campaigns.${graph.id}.${key}`, { defaultValue: '', replace });
  const brief = (node: CampaignNode) => (node.type === 'match' ? screen.brief(props, node.play) : undefined);
  // The camps of a migrated or adapted graph have no messages of their own.
  const usual = ({ type }: CampaignNode, part: string): string =>
    type === 'camp' ? i18next.t(`${game}-story:camp.${part}`, { defaultValue: '', replace }) : '';
  const choiceKey = (node: string, choice: string) => `nodes.${node}.choices.${choice}`;

  const nodeName = (id: string): string => {
    const node = nodeOf(graph, id);
    const kind = node.type === 'ending' ? node.result : node.type;
    return say(`nodes.${id}.name`) || brief(node)?.name || usual(node, 'name') || i18next.t(`campaign:unnamed.${kind}`);
  };
  const flagName = (id: string): string => say(`flags.${id}`);

  return {
    name: campaignName(game, graph.id),
    nodeName,
    flagName,
    nodeText: (id: string): string =>
      say(`nodes.${id}.text`) || brief(nodeOf(graph, id))?.opening || usual(nodeOf(graph, id), 'text'),
    choiceName: (node: string, choice: string): string => say(`${choiceKey(node, choice)}.name`),
    /** Why a choice is closed, where its author says. */
    whyClosed: (node: string, choice: string): string => say(`${choiceKey(node, choice)}.closed`),
    /** What came of a choice or a match. */
    outcome({ node, choice, match }: Visit): string {
      if (choice) return say(`${choiceKey(node, choice)}.outcome`);
      if (!match) return '';
      return say(`nodes.${node}.${match.result}`) || (match.result === 'won' && brief(nodeOf(graph, node))?.told) || '';
    },
    epilogue: props.campaign.epilogue.map((id) => say(`epilogue.${id}`)).filter(Boolean),
    /** A twist has more to it than a line, and a flag with no name is the author's secret. */
    effectText(effect: CampaignEffect): string {
      if (!isCommonEffect(effect)) return screen.effectText(props, effect);
      if (effect.do === 'twist' || effect.do === 'roll') return '';
      const name = flagName(effect.counter);
      if (!name) return '';
      const form = effect.do === 'add' ? 'add' : effect.n === 0 ? 'clear' : effect.n === 1 ? 'gain' : 'set';
      return i18next.t(`campaign:flag.${form}`, { name, n: effect.n, formatParams: { n: { signDisplay: 'always' } } });
    },
  };
}
