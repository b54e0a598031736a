import { useTranslation } from 'react-i18next';
import { footingOf } from '#shared/games/battle/footing.ts';
import { useBattle } from '../state.ts';
import styles from './War.module.css';

/** B41, B42: why the two sides do not come to this choice alike. Nothing, where they do. */
export function LastResult({ choice }: { choice: 'scenario' | 'muster' }) {
  const { t } = useTranslation('battle-setup');
  const content = useBattle((shown) => shown.content);
  const options = useBattle((shown) => shown.options);
  const viewer = useBattle((shown) => shown.viewer);
  const [own, rival] = [footingOf({ content, options }, viewer), footingOf({ content, options }, 1 - viewer)];
  const field = choice === 'muster' ? 'points' : 'drawn';
  if (own[field] === rival[field]) return null;
  const key = choice === 'muster' ? 'war.muster' : `war.scenario.${own.last}`;
  return <p className={styles.result}>{t(key, { own: own[field], rival: rival[field] })}</p>;
}
