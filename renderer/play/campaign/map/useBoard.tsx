import { useTranslation } from 'react-i18next';
import { band, GLOW, INK, POINTED, type Style, styled, WHITE } from '#renderer/play/board/marks.ts';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useCampaign } from '../store.ts';
import { travel } from '../travel.ts';
import { boardOf, pointOn } from './board.ts';
import type { Hex } from './chart.ts';
import { MapTip, wayText } from './MapTip.tsx';
import { sitesAfter } from './progress.ts';
import type { ShownSite, Survey } from './survey.ts';
import { useWalk } from './walk.ts';

/** From a site's middle to the corners of the ring around it. */
const RIM = 2;

const ring = (paint: string, width: number): Style => [
  ...band(RIM, RIM + 0.1, INK, 0.5, 0),
  ...band(RIM - 0.6, RIM - width, paint, 0, 0.4),
  ...band(RIM - width, RIM, paint),
];
const STYLES = {
  way: ring(GLOW, 0.1),
  pointed: ring(POINTED, 0.18),
  hovered: band(RIM - 0.06, RIM, WHITE, 0.7),
  hoveredWay: ring(WHITE, 0.18),
};

/** The points that hold a site with its name, and `more` land on each side. */
const framed = (hex: Hex, more = 0) =>
  [
    [-1.9 - more, 0],
    [1.9 + more, 0],
    [0, -3 - more],
    [0, 2.2 + more],
  ].map(([east, south]) => ({ at: pointOn(hex, east, south) }));

export function useBoard(survey: Survey): BoardProps<ShownSite> {
  const { t } = useTranslation('campaign-map');
  const { chart, progress, sites, shown } = survey;
  const walk = useWalk(({ walk }) => walk);
  const pointedNode = useCampaign(({ pointed }) => pointed);
  const cellsOf = (some: number[]) => some.flatMap((site) => sites[site]?.hex.cell ?? []);
  const pointed = cellsOf(pointedNode ? sitesAfter(chart.network, progress.here, [pointedNode]) : []);
  const siteAt = (cell: number | null) => sites.find(({ hex }) => hex.cell === cell);
  const near = sites.filter(({ state }) => state === 'here' || (state === 'next' && !walk));
  const others = [
    ...near.flatMap(({ hex, state }) => framed(hex, state === 'here' ? 1.2 : 0)),
    ...(walk?.hexes ?? []).map((hex) => ({ at: pointOn(hex) })),
  ];
  return {
    ...boardOf(chart),
    subject: { others, wide: shown.campaign.status !== 'going' && !walk },
    glanceAt: pointed,
    choices: walk ? [] : sites.filter(({ way }) => way),
    cellOf: ({ hex }) => hex.cell,
    styleOf: () => STYLES.way,
    labelOf: (site) => wayText(survey, site),
    label: t('ways'),
    marks: styled(pointed, STYLES.pointed),
    hoverMarks: (cell, choice) => ({ ground: styled([siteAt(cell)?.hex.cell], choice ? STYLES.hoveredWay : STYLES.hovered) }),
    tooltipOf: (cell) => !walk && <MapTip survey={survey} cell={cell} />,
    onClick(cell) {
      const way = siteAt(cell)?.way;
      if (way && !walk) travel(way);
    },
  };
}
