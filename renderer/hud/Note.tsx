import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Note.module.css';

interface Props {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** A slip of parchment with news that the player should not miss. */
export function Note({ title, className, onClose, children }: Props) {
  const { t } = useTranslation('hud');
  return (
    <Toolbar className={classes(styles.note, className)} orientation="vertical" aria-label={title} data-note>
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
