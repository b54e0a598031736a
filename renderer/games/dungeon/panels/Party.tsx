import { Toolbar } from 'react-aria-components';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { CardChip } from '../cards/DungeonCard.tsx';
import { useDungeon, useLibrary, useViewPart } from '../state.ts';
import { goalText, sideGoalText } from '../text/adventures.ts';
import { plain } from '../text/language.ts';
import { say } from '../text/names.ts';
import styles from './Party.module.css';
import { Stat } from './Plates.tsx';

/** The goal, and all that the party has in common. */
export function Party() {
  const { card } = useLibrary();
  const content = useDungeon((shown) => shown.content);
  const [adventure, progress, surges, gold] = [
    useViewPart('adventure'),
    useViewPart('progress'),
    useViewPart('surges'),
    useViewPart('gold'),
  ];
  const [experience, environment, blessings] = [useViewPart('experience'), useViewPart('environment'), useViewPart('blessings')];
  const [side, holds] = [sideGoalText(adventure), useViewPart('sideGoal')];
  const tallies = useViewPart('tallies');
  const values = experience.map(card).map((each) => ('experience' in each ? each.experience : 0));
  const worth = values.reduce((sum, value) => sum + value, 0);
  const pile = say('stats.pile', { count: values.length, values: values.toSorted((a, b) => b - a).map(String) });
  return (
    <Toolbar className={styles.party} aria-label={say('party')} data-party>
      <p>
        {goalText(adventure, content)} {progress.of > 1 && <b>{say('progress', progress)}</b>}
      </p>
      {side && (
        <p className={styles.side} data-met={holds || undefined}>
          <Icon name={holds ? 'gi:check-mark' : 'gi:laurels'} /> <RichText text={side} />
        </p>
      )}
      {tallies.map(({ counter, done, of }) => (
        <p key={`${counter} ${of}`} className={styles.side}>
          {plain.counterName(counter)} <b>{say('progress', { done, of })}</b>
        </p>
      ))}
      <div className={styles.purse}>
        <Stat of="surge" value={surges} />
        <Stat of="xp" value={worth} tip={`${pile} ${say('stats.about.xp')}`} />
        {gold !== null && <Stat of="gold" value={gold} />}
        <span className={styles.lasting}>
          {[environment ?? [], blessings].flat().map((id) => (
            <CardChip key={id} id={id} named placement="top" />
          ))}
        </span>
      </div>
    </Toolbar>
  );
}
