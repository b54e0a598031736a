import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardButton, type CardButtonProps } from '#renderer/hud/CardButton.tsx';
import type { CardId } from '#shared/games/arena/constants.ts';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { CardStrip } from '../cards/CardStrip.tsx';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import styles from './Ladder.module.css';

const TYPES = ['objective', 'gambit', 'upgrade'] as const;

/** A section for each type that any of the cards has. */
export function ByType({ cards, children }: { cards: CardId[]; children(cards: CardId[]): ReactNode }) {
  const { t } = useTranslation('arena-ladder');
  const library = useLibrary();
  return TYPES.map((type) => {
    const own = cards.filter((id) => library.card(id).type === type);
    return (
      own.length > 0 && (
        <section key={type} className={styles.section}>
          <h3>{t(`types.${type}`)}</h3>
          {children(own)}
        </section>
      )
    );
  });
}

/** Cards as rows with their rules. `choice` makes one a thing to press. */
export function Strips({ cards, choice }: { cards: CardId[]; choice?(id: CardId): Pick<CardButtonProps, 'label' | 'onPress'> }) {
  const library = useLibrary();
  return (
    <div className={styles.deck}>
      {cards.map(library.card).map(
        (card) =>
          card.type !== 'fighter' && (
            <CardButton
              key={card.id}
              label={cardName(card.id)}
              enlarged={!choice && <ArenaCard id={card.id} />}
              data-card={card.id}
              data-choice={choice && 'drop'}
              {...choice?.(card.id)}
            >
              <CardStrip card={card} />
            </CardButton>
          ),
      )}
    </div>
  );
}
