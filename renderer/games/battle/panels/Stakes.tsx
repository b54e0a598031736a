import { useTranslation } from 'react-i18next';
import { unitName } from '../log/names.ts';
import { useAdvice } from '../state.ts';
import { nameOf } from '../text/names.ts';
import { stakeText } from '../text/stakes.ts';
import styles from './Actions.module.css';

/** What a combat's target stands to suffer, after a pass and after each lore card on offer. */
export function Stakes() {
  const { t } = useTranslation('battle');
  const stakes = useAdvice()?.stakes ?? [];
  const [first] = stakes;
  if (!first) return null;
  return (
    <section className={styles.stakes} data-stakes>
      <b>{t('stake.title', { name: unitName(first.unit) })}</b>
      <dl>
        {stakes.map(({ action, ...stake }) => {
          const name = action.type === 'lore' ? nameOf(action.card) : t('done.pass');
          return (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{stakeText(stake)}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
