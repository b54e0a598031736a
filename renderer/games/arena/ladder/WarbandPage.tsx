import { useTranslation } from 'react-i18next';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import { type ArenaCampaign, CLIMBER } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { Paragraphs } from '../cards/ArenaCard.tsx';
import { cardName, inspireText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { Fighters } from '../setup/Fighters.tsx';
import styles from './Ladder.module.css';
import { Secret } from './Secret.tsx';
import { ByType, Strips } from './Strips.tsx';

/** The climber's fighters, the cards won, and the whole deck. */
export function WarbandPage({ players, campaign }: CampaignProps<Arena, ArenaCampaign>) {
  const { t } = useTranslation('arena-story');
  const { deck, prizes } = campaign.carried;
  const warband = useLibrary().warband(deck.warband);
  return (
    <div className={styles.page}>
      <section className={styles.section}>
        <h3>{cardName(warband.id)}</h3>
        <Paragraphs paragraphs={[inspireText(warband)]} />
        <Fighters fighters={warband.fighters} seat={CLIMBER} />
      </section>
      {prizes.length > 0 && (
        <section className={styles.section}>
          <h3>{t('page.won')}</h3>
          <Strips cards={prizes} />
        </section>
      )}
      <Secret players={players}>
        <ByType cards={deck.cards}>{(cards) => <Strips cards={cards} />}</ByType>
      </Secret>
    </div>
  );
}
