import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { goalText, termsText } from '../text/adventures.ts';
import { tale } from '../text/names.ts';
import styles from './Setup.module.css';

/** An adventure's opening, its goal and its terms. */
export function Brief({ adventure, content }: { adventure: Adventure; content: DungeonContent }) {
  return (
    <div className={styles.brief}>
      <p>
        <i>{tale(adventure.id, 'opening')}</i>
      </p>
      <p>
        <b>{goalText(adventure, content)}</b>{' '}
        {termsText(adventure, content).map((term) => (
          <span key={term}>{term} </span>
        ))}
      </p>
    </div>
  );
}
