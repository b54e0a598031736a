// Who stands on the map, and where.
import { fittedScale } from '#renderer/table/figures/extent.ts';
import type { CampaignNode } from '#shared/campaign/graph.ts';
import type { Figure } from '#shared/figure.ts';
import { metAt } from '../met.ts';
import type { CampaignProps, CampaignScreen } from '../screen.ts';
import { pointOn } from './board.ts';
import type { Hex } from './chart.ts';
import type { SiteProgress } from './progress.ts';

const MOST = { party: 5, foes: 3 };
/** How far south of a site's middle its yard is, and the ground before its walls. */
const YARD = 0.3;
export const FORECOURT = 1.95;

/** The party, and the foe of the match where it stands or else of each that may come next. */
export function companyOf(screen: CampaignScreen, props: CampaignProps, sites: (SiteProgress & { hex: Hex })[]) {
  const party = screen.party(props).slice(0, MOST.party);
  const foeOf = (node?: CampaignNode) => (node?.type === 'match' ? metAt(screen, props, node).slice(0, 1) : []);
  const present = sites.filter(({ node }) => node?.type === 'match' && node.id === props.campaign.node);
  const foes = (present.length > 0 ? present : sites.filter(({ state }) => state === 'next'))
    .flatMap(({ hex, node, state }) => foeOf(node).map((figure) => ({ hex, figure, met: state === 'here' })))
    .slice(0, MOST.foes);
  return { party, foes, opposed: foes.some(({ met }) => met) };
}

/** A yard holds two figures. A larger party stands in a row before the site, so that it hides neither the place nor the foe. */
export const isOutside = (size: number, opposed: boolean): boolean => size + Number(opposed) > 2;

export function partyStance(hex: Hex, figure: Figure, index: number, size: number, opposed: boolean) {
  const outside = isOutside(size, opposed);
  const east = ((size - 1) / 2 - index) * 0.92 - (opposed && !outside ? 0.65 : 0);
  return {
    at: pointOn(hex, east, outside ? FORECOURT - 0.14 * east ** 2 : YARD + 0.15),
    heading: opposed && !outside ? 0.6 : 0.1 - 0.15 * east,
    scale: fittedScale(figure, size > 2 ? 0.9 : 1.05, { radius: size > 1 ? 0.55 : 0.7, height: 1.8 }),
  };
}

/** `beside` is true when it shares the yard with the party. */
export const foeStance = (hex: Hex, figure: Figure, beside: boolean) => ({
  at: pointOn(hex, beside ? 0.7 : 0.5, YARD),
  heading: beside ? -0.6 : -0.25,
  scale: fittedScale(figure, 1.1, { radius: beside ? 1 : 1.3, height: 2 }),
});
