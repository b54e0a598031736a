import { type ReactNode, useRef } from 'react';
import type { ButtonProps as AriaButtonProps, TooltipProps } from 'react-aria-components';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { focusOn } from './focus.ts';
import { Icon } from './Icon.tsx';
import { Key } from './Key.tsx';
import { Odds, OddsToCome } from './Odds.tsx';
import { useShortcut } from './shortcut.ts';
import { TipButton, TipText } from './Tip.tsx';

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className' | 'onPress'> {
  /** `primary` is brass, for the likeliest choice; `quiet` has no frame; `bare` has no look of its own. */
  variant?: 'normal' | 'primary' | 'quiet' | 'danger' | 'bare';
  icon?: string;
  /** Names a button that shows no words, and heads its tooltip. */
  label?: string;
  tip?: ReactNode;
  placement?: TooltipProps['placement'];
  /** One key, as `keyOf` names it. */
  shortcut?: string;
  /** The chance of success, from 0 to 1. */
  odds?: number;
  /** As `odds`, where the chance is not exact. Null while it is worked out. */
  estimate?: number | null;
  /** Why it cannot be pressed now. It can still be focused, and its tooltip says why. */
  refusal?: string;
  className?: string;
  onPress?(): void;
  children?: ReactNode;
}

export function Button(props: ButtonProps) {
  const {
    variant = 'normal',
    icon,
    label,
    tip,
    placement,
    shortcut,
    odds,
    estimate,
    refusal,
    className,
    onPress,
    children,
    ...rest
  } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const press = () => {
    if (!refusal && !rest.isDisabled) onPress?.();
  };
  // Focus opens the tooltip, so a refused shortcut says why; but only once the library has seen that a key was used.
  useShortcut(shortcut, () => (refusal ? setTimeout(focusOn, 0, ref.current, true) : press()), ref);
  const key = shortcut && <Key name={shortcut} className={styles.key} />;
  const title = label && (
    <>
      {label} {key}
    </>
  );
  const content = (label || tip || refusal) && (
    <TipText title={title} refusal={refusal}>
      {tip}
    </TipText>
  );
  return (
    <TipButton
      tooltip={content}
      placement={placement}
      stays={Boolean(refusal)}
      ref={ref}
      className={classes(
        styles.reset,
        variant !== 'bare' && styles.button,
        styles[variant],
        !children && styles.square,
        className,
      )}
      aria-label={label}
      aria-disabled={refusal ? true : undefined}
      onPress={press}
      {...rest}
    >
      {icon && <Icon name={icon} className={styles.icon} />}
      {variant === 'bare' ? children : children && <span>{children}</span>}
      {odds !== undefined && <Odds chance={odds} />}
      {estimate !== undefined && (estimate === null ? <OddsToCome /> : <Odds chance={estimate} estimate />)}
      {variant !== 'bare' && key && (
        <span className={children ? styles.hint : styles.padHint} aria-hidden>
          {key}
        </span>
      )}
    </TipButton>
  );
}
