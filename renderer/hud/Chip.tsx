import type { CSSProperties, ReactNode } from 'react';
import styles from './Chip.module.css';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

/** A card as a tile in its deck's colour or, with children, as a row. */
export function Chip({ colour, icon, children }: { colour: string; icon: string; children?: ReactNode }) {
  return (
    <span className={classes(styles.chip, Boolean(children) && styles.row)} style={{ '--deck': colour } as CSSProperties}>
      <span className={styles.tile}>
        <Icon name={icon} />
      </span>
      {children}
    </span>
  );
}
