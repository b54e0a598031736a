import { RichText } from '#renderer/hud/RichText.tsx';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { useContent } from '../state.ts';
import { goalText, termsText } from '../text/adventures.ts';
import { tale } from '../text/names.ts';
import styles from './Setup.module.css';

/** An adventure's opening, its goal and its terms. */
export function Brief({ adventure }: { adventure: Adventure }) {
  const content = useContent();
  return (
    <div className={styles.brief}>
      <p>
        <i>{tale(adventure.id, 'opening')}</i>
      </p>
      <p>
        <b>{goalText(adventure, content)}</b>{' '}
        {termsText(adventure, content).map((term) => (
          <RichText key={term} text={`${term} `} />
        ))}
      </p>
    </div>
  );
}
