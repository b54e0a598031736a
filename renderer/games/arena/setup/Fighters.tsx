import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import type { FighterCard } from '#shared/games/arena/cards.ts';
import { Paragraphs, Stats, Weapons } from '../cards/ArenaCard.tsx';
import { cardName, rulesText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import styles from './Fighters.module.css';

const IN_A_ROW = 4;

/** A warband's fighters, each with its card's numbers, weapons and rules. */
export function Fighters({ fighters, seat }: { fighters: FighterCard[]; seat: Seat }) {
  const { t } = useTranslation('arena');
  const { figure } = useLibrary();
  return (
    <div
      className={styles.fighters}
      data-many={fighters.length > IN_A_ROW || undefined}
      style={{ '--rows': Math.floor(fighters.length / 2) } as CSSProperties}
    >
      {fighters.map((card) => (
        <article key={card.id} className={styles.fighter}>
          <div className={styles.figure}>
            <Portrait figure={figure(card.id)} crop="full" seat={seat} />
          </div>
          <div className={styles.words}>
            <h3>
              {cardName(card.id)} {card.leader && <small>{t('kinds.leader')}</small>}
            </h3>
            <Stats card={card} />
            <Weapons card={card} />
            <Paragraphs paragraphs={rulesText(card)} />
          </div>
        </article>
      ))}
    </div>
  );
}
