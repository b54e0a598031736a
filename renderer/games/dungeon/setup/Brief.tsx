import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { tale } from '../text/names.ts';
import { goalText, termsText } from '../text/rules.ts';
import styles from './Setup.module.css';

/** An adventure's opening, its goal and its terms. */
export function Brief({ adventure }: { adventure: Adventure }) {
  return (
    <div className={styles.brief}>
      <p>
        <i>{tale(adventure.id, 'opening')}</i>
      </p>
      <p>
        <b>{goalText(adventure)}</b>{' '}
        {termsText(adventure).map((term) => (
          <span key={term}>{term} </span>
        ))}
      </p>
    </div>
  );
}
