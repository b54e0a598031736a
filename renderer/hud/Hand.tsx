import type { ComponentProps } from 'react';
import { Toolbar, type ToolbarProps } from 'react-aria-components';
import { classes } from './classes.ts';
import { Deal } from './Deal.tsx';
import styles from './Hand.module.css';

/** A row of `HeldCard`s. Its class sets `--slot`, the width that each has while there is room. */
export const CardHand = ({ className, ...toolbar }: ToolbarProps & { className?: string }) => (
  <Toolbar className={classes(styles.hand, className)} data-hand {...toolbar} />
);

/** It is dealt into its place, and stands up while it is a choice. */
export const HeldCard = (deal: ComponentProps<typeof Deal>) => (
  <div className={styles.slot}>
    <Deal {...deal} />
  </div>
);
