import { Toolbar } from 'react-aria-components';
import { CardChip } from '../cards/DungeonCard';
import { useLatest, useLibrary } from '../state';
import { say } from '../text/names';
import { goalText } from '../text/rules';
import styles from './Foot.module.css';
import { Stat } from './Plates';

/** The goal, and all that the party has in common. */
export function Party() {
  const { card } = useLibrary();
  const { adventure, progress, surges, experience, gold, environment, blessings } = useLatest();
  const worth = experience.map(card).reduce((sum, each) => sum + ('experience' in each ? each.experience : 0), 0);
  return (
    <Toolbar className={styles.party} aria-label={say('party')}>
      <p>
        {goalText(adventure)} {progress.of > 1 && <b>{say('progress', progress)}</b>}
      </p>
      <div className={styles.purse}>
        <Stat of="surge" value={surges} />
        <Stat of="xp" value={worth} />
        {gold !== null && <Stat of="gold" value={gold} />}
        <span className={styles.lasting}>
          {[environment ?? [], blessings].flat().map((id) => (
            <CardChip key={id} id={id} placement="top" />
          ))}
        </span>
      </div>
    </Toolbar>
  );
}
