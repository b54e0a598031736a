import type { CSSProperties, ReactNode } from 'react';
import { Toolbar, type ToolbarProps } from 'react-aria-components';
import { Button, type ButtonProps } from './Button.tsx';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import { Key } from './Key.tsx';
import styles from './Medallion.module.css';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  icon: string;
  label: string;
  colour: string;
  /** What it costs, on its rim. */
  cost?: ReactNode;
}

/** One of a turn's actions: an enamelled coin with its name beneath. */
export function Medallion({ icon, colour, cost, ...button }: Props) {
  return (
    <Button variant="bare" className={styles.medallion} style={{ '--enamel': colour } as CSSProperties} {...button}>
      <span className={styles.coin}>
        <Icon name={icon} />
        {button.shortcut && <Key name={button.shortcut} className={styles.key} />}
        {cost && <span className={styles.cost}>{cost}</span>}
      </span>
      <span className={styles.name}>{button.label}</span>
    </Button>
  );
}

/** Holds a turn's medallions, at the foot of the window. */
export const MedallionTray = ({ className, ...toolbar }: ToolbarProps & { className?: string }) => (
  <Toolbar className={classes(styles.tray, className)} {...toolbar} />
);
