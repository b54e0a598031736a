import { useTranslation } from 'react-i18next';
import { FOOTINGS, footingOf } from '#shared/games/battle/war.ts';
import { useBattle } from '../state.ts';
import styles from './War.module.css';

/** B41: what the last battle changed in this choice. Nothing, where there was none. */
export function LastResult({ choice }: { choice: 'scenario' | 'muster' }) {
  const { t } = useTranslation('battle-setup');
  const options = useBattle((shown) => shown.options);
  const viewer = useBattle((shown) => shown.viewer);
  if (!options.fought?.length) return null;
  const { even, won, lost } = FOOTINGS;
  const values = { usual: even.points, spoils: won.points, fewer: won.drawn, more: lost.drawn };
  return <p className={styles.result}>{t(`war.${choice}.${footingOf(options, viewer).last}`, values)}</p>;
}
