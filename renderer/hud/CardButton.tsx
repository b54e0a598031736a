import type { ReactNode } from 'react';
import type { ButtonProps, TooltipProps } from 'react-aria-components';
import styles from './CardButton.module.css';
import { classes } from './classes.ts';
import { TipButton } from './Tip.tsx';

export interface CardButtonProps extends Omit<ButtonProps, 'children' | 'className' | 'onPress'> {
  /** The card's name, and what pressing it does. */
  label: string;
  /** The whole card, shown on hover and focus. */
  enlarged?: ReactNode;
  /** Shown under the enlarged card: what a press would do, or why it cannot be done. */
  note?: ReactNode;
  /** A ribbon that says what a press does. */
  verb?: ReactNode;
  /** With it the card glows, as one that can be chosen. */
  onPress?(): void;
  placement?: TooltipProps['placement'];
  className?: string;
  children: ReactNode;
}

/** Any likeness of a card, be it a face, a chip or a name, that enlarges and may be chosen. */
export function CardButton({ label, enlarged, note, verb, onPress, placement, className, children, ...rest }: CardButtonProps) {
  const content = (enlarged || note) && (
    <div className={styles.enlarged}>
      {enlarged}
      {note && <div className={styles.note}>{note}</div>}
    </div>
  );
  return (
    <TipButton
      tooltip={content}
      placement={placement}
      bare
      stays={!onPress}
      className={classes(styles.button, onPress && styles.choosable, className)}
      aria-label={label}
      onPress={() => onPress?.()}
      {...rest}
    >
      {children}
      {verb && (
        <span className={styles.verb} data-ribbon>
          {verb}
        </span>
      )}
    </TipButton>
  );
}
