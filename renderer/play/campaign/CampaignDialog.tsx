import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { CampaignView } from '#shared/campaign.ts';
import { GameProvider } from '../context.tsx';
import { closeTop } from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { CampaignScreen, MatchProps } from '../screen.ts';
import styles from './CampaignDialog.module.css';

const MARKS = {
  won: 'gi:laurel-crown',
  lost: 'gi:skull-crossed-bones',
  now: 'gi:crossed-swords',
  next: 'gi:footprint',
  later: 'gi:padlock',
};

interface ChapterProps {
  campaign: CampaignView;
  screen: CampaignScreen;
  index: number;
  between: boolean;
}

function Chapter({ campaign, screen, index, between }: ChapterProps) {
  const { chapters, passed, results, status } = campaign;
  const { t } = useTranslation('shell');
  const id = chapters[index] ?? '';
  const current = status === 'lost' ? 'lost' : between ? 'next' : 'now';
  const stands = index < passed ? 'won' : index > passed ? 'later' : current;
  const losses = results.filter(({ chapter, won }) => chapter === index && !won).length;
  return (
    <li className={styles.chapter} data-stands={stands} aria-current={index === passed ? 'step' : undefined}>
      <div className={styles.picture}>
        <screen.ChapterPicture id={id} />
      </div>
      <small>{t('campaign.chapter', { number: index + 1 })}</small>
      <strong>{screen.chapterName(id)}</strong>
      <span className={styles.stands}>
        <Icon name={MARKS[stands]} />
        {(stands === 'won' && screen.chapterResult?.(campaign, index)) || t(`campaign.stands.${stands}`)}
      </span>
      {losses > 0 && <small>{t('campaign.losses', { count: losses })}</small>}
    </li>
  );
}

/** The campaign's progress: its chapters, its story so far and what is carried. Between matches it leads on to the next. */
export default function CampaignDialog({ screen: game, navigation }: MatchProps) {
  const screen = game.campaign;
  const { t } = useTranslation('shell');
  const campaign = usePlayback(({ shown }) => shown?.campaign);
  const content = usePlayback(({ shown }) => shown?.content);
  const between = usePlayback(({ shown }) => Boolean(shown?.outcome));
  if (!campaign || !screen) return null;
  const again = campaign.results.at(-1)?.won === false;
  const footer = between && (
    <>
      <Button icon="gi:wooden-door" onPress={navigation.toHall}>
        {t('toHall')}
      </Button>
      {campaign.status === 'going' && (
        <Button variant="primary" icon="play" autoFocus onPress={navigation.nextChapter}>
          {t(again ? 'campaign.again' : 'campaign.begin', { number: campaign.passed + 1 })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog wide title={screen.name(campaign.id)} onClose={closeTop} footer={footer}>
      <ol className={styles.chapters} aria-label={t('campaign.chapters')}>
        {campaign.chapters.map((id, index) => (
          <Chapter key={id} campaign={campaign} screen={screen} index={index} between={between} />
        ))}
      </ol>
      <p className={styles.story}>{screen.story(campaign)}</p>
      <GameProvider screen={game} content={content}>
        <screen.Carried campaign={campaign} />
      </GameProvider>
    </Dialog>
  );
}
