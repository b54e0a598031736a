import { useLanguage } from '#renderer/language.ts';
import { sharedMemo } from '#renderer/play/lookUp.ts';
import type { CampaignSnapshot } from '#shared/ipc.ts';
import type { CampaignScreen } from '../screen.ts';
import { storyOf } from '../words.ts';
import { chartOf } from './chart.ts';
import { companyOf } from './company.ts';
import { progressOf, type SiteProgress } from './progress.ts';
import { shownRoads } from './roads.ts';

export interface MapProps {
  shown: CampaignSnapshot;
  screen: CampaignScreen;
}

function survey({ shown, screen }: MapProps) {
  const chart = chartOf(shown.campaign.graph);
  const progress = progressOf(chart.network, shown.campaign);
  const sites = chart.sites.map((site, index) => ({
    ...site,
    ...(progress.sites[index] as SiteProgress),
    way: progress.ways.get(index),
    ruined: site.nodes.some((node) => node.site !== undefined && screen.isRuined?.(shown, node.site)),
  }));
  const story = storyOf(shown.game, screen, shown);
  return { shown, screen, chart, progress, sites, story, roads: shownRoads(chart, progress), ...companyOf(screen, shown, sites) };
}

/** The map of a campaign as it stands now. */
export type Survey = ReturnType<typeof survey>;
export type ShownSite = Survey['sites'][number];

const latest = sharedMemo<Survey>();

/** The canvas and the page share one. */
export const useSurvey = (props: MapProps): Survey => latest([props.shown, props.screen, useLanguage()], () => survey(props));
