import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { Result } from '#shared/campaign/graph.ts';
import type { Visit } from '#shared/campaign/progress.ts';
import { Consequences } from './Consequences.tsx';
import styles from './Page.module.css';
import { type ShownCampaign, useStory } from './useStory.ts';

const ICONS: Record<Result, string> = { won: 'gi:laurel-crown', lost: 'gi:skull-crossed-bones', drawn: 'gi:scales' };

/** What came of one visit: the choice or the result, the story's words for it, and what it gave or cost. */
export function Outcome({ shown, visit, className }: { shown: ShownCampaign; visit: Visit; className?: string }) {
  const { t } = useTranslation('campaign');
  const { story } = useStory(shown);
  const { node, choice, match, effects } = visit;
  const text = story.outcome(visit);
  if (!choice && !match && !effects) return null;
  return (
    <div className={classes(styles.outcome, className)}>
      {match && (
        <b data-result={match.result}>
          <Icon name={ICONS[match.result]} /> {t(`result.${match.result}`, { name: story.nodeName(node) })}
        </b>
      )}
      {choice && <b>{story.choiceName(node, choice)}</b>}
      {text && <i>{text}</i>}
      <Consequences shown={shown} effects={effects} />
    </div>
  );
}
