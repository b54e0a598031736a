import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { Skill } from '#shared/games/realm/cards.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './RealmCard.module.css';

/** Trophies, or the orbs that they pay for. */
export function Orbs({ orbs }: { orbs: Skill['orbs'] }) {
  const { t } = useTranslation();
  return orbs.map((orb, index) => {
    const { icon, colour, label } = SYMBOL_LOOKS[orb];
    return (
      <span key={index} className={styles.orb} style={{ '--orb': colour } as CSSProperties} role="img" aria-label={t(label)}>
        {orb !== 'grey' && <Icon name={icon} />}
      </span>
    );
  });
}
