import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Odds.module.css';

/** Only certainty rounds to 0 or 100. */
export const percent = (chance: number): number =>
  chance < 1e-9 ? 0 : chance > 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

/** An estimate is never certain. */
export const roughPercent = (chance: number): number => percent(Math.min(0.99, Math.max(0.01, chance)));

/** Keeps the room of an estimate that is still to come, so that nothing moves under the pointer when it does. */
export function OddsToCome() {
  const { t } = useTranslation('hud');
  return (
    <span className={styles.odds} data-estimate="toCome" aria-hidden>
      {t('toCome')}
    </span>
  );
}

/** A chance from 0 to 1, as a figure and a pie. It is green when high or, for what is `unwanted`, when low. */
export function Odds({ chance, estimate, unwanted }: { chance: number; estimate?: boolean; unwanted?: boolean }) {
  const { t } = useTranslation('hud');
  const value = estimate ? roughPercent(chance) : percent(chance);
  const context = estimate ? 'estimate' : undefined;
  return (
    <span
      className={styles.odds}
      style={{ '--chance': value, '--hope': unwanted ? 100 - value : value } as CSSProperties}
      data-estimate={context}
      role="img"
      aria-label={t('chance', { percent: value, context })}
    >
      {t('percent', { percent: value, context })}
    </span>
  );
}
