import type { ComponentProps, ReactNode } from 'react';
import { Toolbar, type ToolbarProps } from 'react-aria-components';
import { classes } from './classes.ts';
import { Deal } from './Deal.tsx';
import styles from './Hand.module.css';

/** `HeldCard`s, side by side and then in rows above. Its class may set `--narrowest` and `--widest`, a card's widths. */
export const CardHand = ({ className, ...toolbar }: ToolbarProps & { className?: string }) => (
  <Toolbar className={classes(styles.hand, className)} data-hand {...toolbar} />
);

/** It is dealt into its place. `corner` is a small control under the card. */
export const HeldCard = ({ corner, ...deal }: ComponentProps<typeof Deal> & { corner?: ReactNode }) => (
  <div className={styles.slot}>
    <Deal {...deal} />
    {corner}
  </div>
);
