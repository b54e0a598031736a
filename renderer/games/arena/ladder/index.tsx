import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { i18next } from '#renderer/i18n.ts';
import { FigurePicture } from '#renderer/play/FigurePicture.tsx';
import type { CampaignScreen } from '#renderer/play/screen.ts';
import type { CampaignView } from '#shared/campaign.ts';
import type { Ladder } from '#shared/games/arena/ladder.ts';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { useArena } from '../state.ts';
import styles from './Ladder.module.css';

function ChapterPicture({ id }: { id: string }) {
  const library = useLibrary();
  return <FigurePicture seed={id} colour={library.warband(id).colour} ground="night" figure={library.leader(id)} />;
}

/** Each rung that is won is told by its ending, and the one at hand by its opening. */
function story({ chapters, passed, status }: CampaignView<Ladder>): string {
  const told = chapters.slice(0, passed).map((id) => `cards.${id}.beaten`);
  const ahead = chapters.slice(passed, passed + 1).map((id) => `cards.${id}.opening`);
  return [
    ...(passed === 0 ? [i18next.t('arena-setup:ladder.foot')] : []),
    ...[...told, ...ahead].map((key) => i18next.t(`arena-cards:${key}`)),
    ...(status === 'won' ? [i18next.t('arena-setup:ladder.top')] : []),
  ].join('\n\n');
}

/** A37: the cards won so far, with those taken as the match in play opened. */
function Carried({ campaign: { status, carried } }: { campaign: CampaignView<Ladder> }) {
  const { t } = useTranslation('arena-setup');
  const { log, outcome } = useArena((shown) => shown);
  const swaps = outcome ? [] : log.filter((event) => event.type === 'swapped');
  const kept = carried.prizes.filter((id) => !swaps.some(({ dropped }) => dropped === id));
  const cards = [...kept, ...swaps.map(({ card }) => card)];
  return (
    <div className={styles.carried}>
      {status === 'going' && <p>{t(outcome ? 'ladder.toChoose' : 'ladder.ahead')}</p>}
      {cards.length > 0 && (
        <div className={styles.won}>
          <h3>{t('ladder.won')}</h3>
          {cards.map((id) => (
            <CardButton key={id} label={cardName(id)} enlarged={<ArenaCard id={id} />} placement="top">
              <ArenaCard id={id} size="small" />
            </CardButton>
          ))}
        </div>
      )}
    </div>
  );
}

export const ladder: CampaignScreen<Ladder> = {
  name: () => i18next.t('arena-setup:ladder.name'),
  chapterName: cardName,
  ChapterPicture,
  story,
  Carried,
};
