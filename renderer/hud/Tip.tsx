import { type ComponentProps, type ComponentType, createContext, memo, type ReactNode, use, useState } from 'react';
import { Button, Focusable, Tooltip, type TooltipProps, TooltipTrigger } from 'react-aria-components';
import { classes } from './classes.ts';
import { placingFocus } from './focus.ts';
import { useSteady } from './steady.ts';
import styles from './Tip.module.css';

interface Tipped {
  placement?: TooltipProps['placement'];
  /** The content brings its own frame, as a card does. */
  bare?: boolean;
  /** With none, there is no tooltip. */
  tooltip: ReactNode;
  /** A press does not close the tooltip. */
  stays?: boolean;
  children?: ReactNode;
}

const Parts = createContext<Pick<Tipped, 'tooltip' | 'children'>>({ tooltip: null });
const Face = () => use(Parts).children;
const Content = () => use(Parts).tooltip;

/**
 * Makes a control that explains itself on hover and on focus. A table has a hundred of them, and the library's hooks are
 * most of what a prompt costs to show. So the words pass by context, and the hooks run only when another prop has changed.
 */
function tipped<Props extends object>(Control: ComponentType<Props>) {
  const Frame = memo(
    ({ explained, placement = 'top', bare, stays, ...own }: Omit<Tipped, 'tooltip'> & { explained: boolean }) => {
      const [open, setOpen] = useState(false);
      return (
        <TooltipTrigger
          isOpen={open}
          // Opened by focus that the game has moved, it would cover what is to be read.
          onOpenChange={(wanted) => setOpen(wanted && !placingFocus())}
          delay={bare ? 120 : 350}
          closeDelay={0}
          shouldCloseOnPress={!stays}
          isDisabled={!explained}
        >
          <Control {...(own as Props)}>
            <Face />
          </Control>
          {explained && open && (
            <Tooltip
              className={classes(styles.tip, !bare && styles.framed)}
              placement={placement}
              offset={bare ? 18 : 8}
              containerPadding={8}
            >
              <Content />
            </Tooltip>
          )}
        </TooltipTrigger>
      );
    },
  );
  return function TippedControl({ tooltip, children, ...rest }: Tipped & Omit<Props, 'children'>) {
    return (
      <Parts value={{ tooltip, children }}>
        <Frame explained={Boolean(tooltip)} {...useSteady(rest)} />
      </Parts>
    );
  };
}

export const TipButton = tipped<ComponentProps<typeof Button>>(Button);

export const TipSpan = tipped((span: ComponentProps<'span'>) => (
  <Focusable>
    <span role="img" {...span} />
  </Focusable>
));

interface FactProps extends ComponentProps<'span'> {
  /** Read out in place of the children. */
  label: string;
  /** Shown under the label in the tooltip. */
  tip?: ReactNode;
  placement?: TooltipProps['placement'];
  /** Told when the pointer or the focus comes and goes. */
  onPoint?(pointing: boolean): void;
}

/** A figure or a symbol that cannot be pressed, but can be hovered or focused to be explained. */
export function Fact({ label, tip, onPoint, ...span }: FactProps) {
  const pointing = onPoint && {
    onPointerEnter: () => onPoint(true),
    onPointerLeave: () => onPoint(false),
    onFocus: () => onPoint(true),
    onBlur: () => onPoint(false),
  };
  return <TipSpan tooltip={<TipText title={label}>{tip}</TipText>} aria-label={label} {...pointing} {...span} />;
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
