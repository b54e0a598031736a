import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Odds.module.css';

/** Only certainty rounds to 0 or 100. */
export const percent = (chance: number): number =>
  chance < 1e-9 ? 0 : chance > 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

/** A chance from 0 to 1, as a figure and a pie. An estimate is marked as one, and is never certain. */
export function Odds({ chance, estimate }: { chance: number; estimate?: boolean }) {
  const { t } = useTranslation('hud');
  const value = percent(estimate ? Math.min(0.99, Math.max(0.01, chance)) : chance);
  const context = estimate ? 'estimate' : undefined;
  return (
    <span
      className={styles.odds}
      style={{ '--chance': value } as CSSProperties}
      role="img"
      aria-label={t('chance', { percent: value, context })}
    >
      {t('percent', { percent: value, context })}
    </span>
  );
}
