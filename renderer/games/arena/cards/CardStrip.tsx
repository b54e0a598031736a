import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chip } from '#renderer/hud/Chip.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { type DeckCard, kindOf } from '#shared/games/arena/cards.ts';
import { KIND_LOOKS, Paragraphs } from './ArenaCard.tsx';
import styles from './Cards.module.css';
import { cardLanguage, cardName, rulesText } from './text.ts';

/** A card as one row, so that many can be read at a glance. `children` stand before an objective's glory. */
export function CardStrip({ card, children }: { card: DeckCard; children?: ReactNode }) {
  const { t } = useTranslation('arena');
  const objective = card.type === 'objective';
  return (
    <Chip colour={KIND_LOOKS[kindOf(card)].colour} icon={card.art[0]}>
      <div className={styles.strip}>
        <div>
          <b>{cardName(card.id)}</b> {objective && <i>{t(`when.${card.when}`)}</i>}
        </div>
        <div data-rules>
          <Paragraphs paragraphs={objective ? [{ text: cardLanguage.statement(card.goal) }] : rulesText(card)} />
        </div>
      </div>
      {children}
      {objective && (
        <span className={styles.worth}>
          <RichText text={t('gloryOf', { count: card.glory })} />
        </span>
      )}
    </Chip>
  );
}
