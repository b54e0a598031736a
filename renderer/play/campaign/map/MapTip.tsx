import { useTranslation } from 'react-i18next';
import { i18next } from '#renderer/i18n.ts';
import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import styles from '#renderer/play/board/Tooltip.module.css';
import type { ShownSite, Survey } from './survey.ts';

/** What a click on a site does. */
export function wayText({ story, shown }: Survey, { way }: ShownSite): string {
  const here = shown.campaign.node;
  if (way?.type === 'choose') return i18next.t('campaign-map:choose', { name: story.choiceName(here, way.choice) });
  return way?.type === 'sideTrip' ? i18next.t('campaign-map:sideTrip', { name: story.nodeName(way.to) }) : '';
}

function SiteTip({ survey, site }: { survey: Survey; site: ShownSite }) {
  const { t } = useTranslation('campaign-map');
  const { story, shown } = survey;
  const { node, state, way } = site;
  const deeds = shown.campaign.journal.flatMap(({ node: id, choice, match }) => {
    if (!site.nodes.some((own) => own.id === id)) return [];
    if (match) return t(`campaign:result.${match.result}`, { name: story.nodeName(id) });
    return choice ? t('chose', { name: story.choiceName(id, choice) }) : [];
  });
  const kind = node?.type === 'match' || node?.type === 'camp' ? node.type : undefined;
  return (
    <CellTooltip>
      <strong>{node ? story.nodeName(node.id) : t('unknown')}</strong>
      {kind && <p>{t(`kind.${kind}`)}</p>}
      {site.ruined && <p>{t('ruined')}</p>}
      <p className={styles.dim}>{t(`site.${state}`)}</p>
      {[...new Set(deeds)].slice(-4).map((deed) => (
        <p key={deed}>{deed}</p>
      ))}
      {way && <p className={styles.action}>{wayText(survey, site)}</p>}
    </CellTooltip>
  );
}

/** Explains the site or the road on a hex. */
export function MapTip({ survey, cell }: { survey: Survey; cell: number }) {
  const { t } = useTranslation('campaign-map');
  const site = survey.sites.find(({ hex }) => hex.cell === cell);
  if (site) return <SiteTip survey={survey} site={site} />;
  const road = survey.roads.find(({ hexes }) => hexes.some((hex) => hex.cell === cell));
  return (
    road && (
      <CellTooltip>
        <p>{t(`${road.side ? 'trail' : 'road'}.${road.state}`)}</p>
      </CellTooltip>
    )
  );
}
