import { useTranslation } from 'react-i18next';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { FighterCard } from '#shared/games/arena/cards.ts';
import { type ArenaCampaign, CLIMBER } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { Paragraphs, Stats, Weapons } from '../cards/ArenaCard.tsx';
import { cardName, inspireText, rulesText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import styles from './Ladder.module.css';
import { Secret } from './Secret.tsx';
import { ByType, Strips } from './Strips.tsx';

function FighterRow({ card }: { card: FighterCard }) {
  const { t } = useTranslation('arena');
  return (
    <article className={styles.fighter}>
      <Portrait figure={useLibrary().figure(card.id)} crop="full" seat={CLIMBER} className={styles.figure} />
      <div>
        <h4>
          {cardName(card.id)} {card.leader && <small>{t('kinds.leader')}</small>}
        </h4>
        <Stats card={card} />
      </div>
      <div>
        <Weapons card={card} />
        <Paragraphs paragraphs={rulesText(card)} />
      </div>
    </article>
  );
}

/** The climber's fighters, the cards won, and the whole deck. */
export function WarbandPage({ players, campaign }: CampaignProps<Arena, ArenaCampaign>) {
  const { t } = useTranslation('arena-ladder');
  const { deck, prizes } = campaign.carried;
  const warband = useLibrary().warband(deck.warband);
  return (
    <div className={styles.page}>
      <section className={styles.section}>
        <h3>{cardName(warband.id)}</h3>
        <Paragraphs paragraphs={[inspireText(warband)]} />
        {warband.fighters.map((card) => (
          <FighterRow key={card.id} card={card} />
        ))}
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
