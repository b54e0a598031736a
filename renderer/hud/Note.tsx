import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import styles from './Note.module.css';

/** A slip of parchment with news that the player should not miss. */
export function Note({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const { t } = useTranslation('hud');
  return (
    <Toolbar className={styles.note} orientation="vertical" aria-label={title} data-note>
      <div className={styles.head}>
        <h2>{title}</h2>
        <Button variant="bare" icon="close" className={styles.close} aria-label={t('dismiss')} onPress={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by keyboard */}
      <div className={styles.body} role="log" aria-label={title} tabIndex={0}>
        {children}
      </div>
    </Toolbar>
  );
}
