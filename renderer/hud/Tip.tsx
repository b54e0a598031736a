import { type ComponentProps, type ReactNode, useState } from 'react';
import { Focusable, Tooltip, type TooltipProps, TooltipTrigger } from 'react-aria-components';
import { classes } from './classes';
import { placingFocus } from './focus';
import styles from './Tip.module.css';

interface Props {
  /** With none, there is no tooltip. */
  content: ReactNode;
  placement?: TooltipProps['placement'];
  /** The content brings its own frame, as a card does. */
  bare?: boolean;
  /** Pressing the child does not close it. */
  stays?: boolean;
  /** One of the library's controls, such as its Button. For anything else, use `Fact`. */
  children: ReactNode;
}

/** Explains its child on hover, and on focus that the player gives it: unasked, it would cover what is to be read. */
export function Tip({ content, placement = 'top', bare, stays, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <TooltipTrigger
      isOpen={open}
      onOpenChange={(wanted) => setOpen(wanted && !placingFocus())}
      delay={bare ? 120 : 350}
      closeDelay={0}
      shouldCloseOnPress={!stays}
      isDisabled={!content}
    >
      {children}
      {content && (
        <Tooltip
          className={classes(styles.tip, !bare && styles.framed)}
          placement={placement}
          offset={bare ? 18 : 8}
          containerPadding={8}
        >
          {content}
        </Tooltip>
      )}
    </TooltipTrigger>
  );
}

interface FactProps extends Omit<ComponentProps<'span'>, 'content'> {
  /** Read out in place of the children. */
  label: string;
  /** Shown under the label in the tooltip. */
  tip?: ReactNode;
  placement?: TooltipProps['placement'];
}

/** A figure or a symbol that cannot be pressed, but can be hovered or focused to be explained. */
export function Fact({ label, tip, placement, ...span }: FactProps) {
  return (
    <Tip content={<TipText title={label}>{tip}</TipText>} placement={placement}>
      <Focusable>
        <span role="img" aria-label={label} {...span} />
      </Focusable>
    </Tip>
  );
}

export function TipText({ title, refusal, children }: { title?: ReactNode; refusal?: ReactNode; children?: ReactNode }) {
  return (
    <>
      {title && <strong className={styles.title}>{title}</strong>}
      {children && <div>{children}</div>}
      {refusal && <div className={styles.refusal}>{refusal}</div>}
    </>
  );
}
