import { iconPath } from '#renderer/icons.ts';
import { classes } from './classes.ts';
import styles from './Icon.module.css';

interface Props {
  name: string;
  /** Without a label the icon is decoration, and screen readers pass over it. */
  label?: string;
  colour?: string;
  className?: string;
}

/** A game icon, as tall as the text around it and in its colour. */
export function Icon({ name, label, colour, className }: Props) {
  return (
    <svg
      className={classes(styles.icon, className)}
      style={{ color: colour }}
      viewBox="0 0 512 512"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={iconPath(name)} />
    </svg>
  );
}
