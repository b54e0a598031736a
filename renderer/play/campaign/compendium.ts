import { i18next } from '#renderer/i18n.ts';
import type { Graph } from '#shared/campaign/graph.ts';
import type { Figure } from '#shared/figure.ts';
import type { GameId } from '#shared/game.ts';
import { campaignAbout, campaignName } from '../campaignWords.ts';
import { type Entry, type Section, section, term } from '../compendium.ts';
import { printedEntry } from '../printedEntry.tsx';

interface Stories<Twist> {
  campaigns: Graph[];
  twists: Twist[];
  trials: string[];
}

/** A game's campaigns, trials and other twists. `figureOf` gives those figures that only a campaign's pictures show. */
export function campaignSections<Twist extends { id: string; art: readonly string[] }>(
  game: GameId,
  { campaigns, twists, trials }: Stories<Twist>,
  rulesOf: (twist: Twist) => string,
  figureOf?: (id: string) => Figure | undefined,
): Section[] {
  const campaignEntry = ({ id, art, nodes }: Graph): Entry => {
    const pictured = new Set(nodes.flatMap(({ picture }) => picture?.figures ?? []));
    const lines = [campaignAbout(game, id)];
    return {
      ...printedEntry(id, campaignName(game, id), { colour: '#b8632f', icons: art, kind: term('campaign'), lines }),
      figures: [...pictured].flatMap((each) => figureOf?.(each) ?? []).map((figure) => ({ figure })),
    };
  };
  const twistEntry = (twist: Twist): Entry => {
    const say = (part: string) => i18next.t(`${game}-story:twists.${twist.id}.${part}`, { defaultValue: '' });
    const trial = trials.indexOf(twist.id) + 1;
    const kind = trial > 0 ? i18next.t('campaign:twists.trial', { trial }) : term('twist');
    const printed = { colour: '#7a5aa0', icons: twist.art, kind, lines: [rulesOf(twist)], flavour: say('flavour') };
    return printedEntry(twist.id, say('name'), printed);
  };
  const ladder = trials.flatMap((id) => twists.filter((twist) => twist.id === id));
  return [
    section('campaigns', campaigns.map(campaignEntry)),
    section('trials', ladder.map(twistEntry)),
    section('twists', twists.filter((twist) => !ladder.includes(twist)).map(twistEntry)),
  ];
}
