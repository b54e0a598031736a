import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import styles from './NewBadge.module.css';

/** Marks what this player has not played yet. */
export function NewBadge({ className, count }: { className?: string; count?: number }) {
  const { t } = useTranslation('hall');
  return <span className={classes(styles.badge, className)}>{count ? t('newCount', { count }) : t('new')}</span>;
}
