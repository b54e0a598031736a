import { useTranslation } from 'react-i18next';
import type { RealmPrompt } from '#shared/games/realm/actions.ts';
import { TokenChip } from '../fight/TokenChip.tsx';
import { cardName } from '../text/names.ts';
import styles from './Centre.module.css';

/** In place of a beaten enemy's rules, which a follower does not keep. */
export function Taming({ token, leaves }: NonNullable<RealmPrompt['tamed']>) {
  const { t } = useTranslation('realm');
  const line = (words: string, shown: string) => (
    <p className={styles.taming}>
      {words} <TokenChip token={shown} />
    </p>
  );
  return (
    <>
      {line(t('taming.adds'), token)}
      {leaves && line(t('taming.leaves', { name: cardName(leaves.card) }), leaves.token)}
    </>
  );
}
