import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { Visit } from '#shared/campaign/progress.ts';
import type { Navigation } from '../screen.ts';
import styles from './CampaignDialog.module.css';
import { Outcome } from './Outcome.tsx';
import { type ShownCampaign, useStory } from './useStory.ts';

interface Props {
  shown: ShownCampaign;
  navigation: Navigation;
}

/** A node's story is told at the first visit alone. */
function Entry({ shown, navigation, visit, first }: Props & { visit: Visit; first: boolean }) {
  const { t } = useTranslation('campaign');
  const { screen, story } = useStory(shown);
  const { node, match, camp = [] } = visit;
  const past = match?.id;
  return (
    <li className={styles.entry}>
      <h3>{story.nodeName(node)}</h3>
      {first && <p>{story.nodeText(node)}</p>}
      {camp.map((action, index) => (
        <span key={index}>
          <RichText text={screen.actionText(shown, action)} />
        </span>
      ))}
      <Outcome shown={shown} visit={visit} />
      {match && (
        <div className={styles.match}>
          {[t('journal.round', { round: match.round }), ...(match.marks ?? []).map((mark) => t(`marks.${mark}`))].join(' · ')}
          {past && (
            <Button icon="gi:crystal-ball" onPress={() => navigation.watchPast(shown.id, past)}>
              {t('journal.watch')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

const showEnd = (list: HTMLElement | null) => list?.lastElementChild?.scrollIntoView({ block: 'end' });

/** The story so far, with every past match to watch again. */
export function Journal({ shown, navigation }: Props) {
  const { story } = useStory(shown);
  const { journal } = shown.campaign;
  return (
    <ol className={styles.journal} ref={showEnd}>
      {journal.map((visit, index) => {
        const first = journal.findIndex(({ node }) => node === visit.node) === index;
        const eventful = first || visit.choice || visit.match || visit.camp || visit.effects;
        return eventful && <Entry key={index} shown={shown} navigation={navigation} visit={visit} first={first} />;
      })}
      {story.epilogue.length > 0 && (
        <li className={styles.entry}>
          {story.epilogue.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </li>
      )}
    </ol>
  );
}
