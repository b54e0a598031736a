import type { ReactNode } from 'react';
import { RichText } from '#renderer/hud/RichText.tsx';
import { type EventCard, mayWalkAway } from '#shared/games/realm/cards.ts';
import { PrizeNotes } from '../cards/PrizeNotes.tsx';
import styles from '../cards/RealmCard.module.css';
import { say } from '../text/compose.ts';
import { optionText, preambleOf } from '../text/rules.ts';
import { optionName, situation } from '../text/tales.ts';

interface Props {
  card: EventCard;
  /** The option that has been chosen. The others are then left out. */
  taken: number | undefined;
  outcome: string;
  branch(index: number, words: ReactNode): ReactNode;
}

/** An event as it is met: its situation, its named choices, and what came of the one that was made. */
export function Tale({ card, taken, outcome, branch }: Props) {
  const isOpen = taken === undefined;
  return (
    <>
      {!outcome && <p className={styles.tale}>{situation(card)}</p>}
      {isOpen &&
        preambleOf(card).map((text) => (
          <p key={text} className={styles.aside}>
            <RichText text={text} />
          </p>
        ))}
      {card.options.map(
        (option, index) =>
          (isOpen || taken === index) && (
            <div key={index} className={styles.option}>
              {branch(
                index,
                <>
                  <b className={styles.optionName}>{optionName(card, index)}</b>
                  <RichText text={optionText(option)} />
                  <PrizeNotes of={option} />
                </>,
              )}
            </div>
          ),
      )}
      {isOpen && mayWalkAway(card) && <p className={styles.aside}>{say('card.walkAway')}</p>}
      {outcome && <p className={styles.tale}>{outcome}</p>}
    </>
  );
}
