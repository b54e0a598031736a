import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { useSettings } from '#renderer/settings.ts';
import type { Seat } from '#shared/game.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import styles from './Log.module.css';
import { seatStyle } from './seatStyle.ts';

/** Above this text scale, the log starts folded to leave the board its room. */
const LARGE_TEXT = 1.15;

/** Whether the reader has opened or folded the log. It outlives the panels, which a curtain takes away. */
const useOpened = create<boolean | undefined>(() => undefined);

/**
 * It follows its newest entry, unless the reader has scrolled away. `length` says when there is a new one.
 * While its column is `crowded` it is folded, unless the reader has opened it.
 */
export function Log({ length, crowded, children }: { length: number; crowded?: boolean; children: ReactNode }) {
  const { t } = useTranslation('hud');
  const large = useSettings(({ textScale }) => textScale > LARGE_TEXT);
  const open = useOpened() ?? !(large || crowded);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const followedTo = useRef(0);
  useLayoutEffect(() => {
    if (!open || !length || !following.current) return;
    // Measuring now would lay the page out once more than painting it does.
    const frame = requestAnimationFrame(() => {
      scroller.current?.scrollTo(0, scroller.current.scrollHeight);
      followedTo.current = scroller.current?.scrollTop ?? 0;
    });
    return () => cancelAnimationFrame(frame);
  }, [open, length]);
  return (
    <Toolbar className={classes(styles.log, !open && styles.folded)} orientation="vertical" aria-label={t('log')}>
      <Button variant="bare" className={styles.head} aria-expanded={open} shortcut="L" onPress={() => useOpened.setState(!open)}>
        <Icon name="gi:quill-ink" />
        {t('log')}
        <span className={styles.arrow} />
      </Button>
      {open && (
        <div
          ref={scroller}
          className={styles.entries}
          onScroll={({ currentTarget }) => {
            const { scrollHeight, scrollTop, clientHeight } = currentTarget;
            // A round that folds away scrolls it too, with no reader at it.
            if (following.current && !currentTarget.matches(':hover, :active, :focus-within')) return;
            // Its own scrolling is reported a frame late, when more entries may have come.
            if (following.current && scrollTop >= followedTo.current) return;
            following.current = scrollHeight - scrollTop - clientHeight < clientHeight / 2;
          }}
        >
          {children}
        </div>
      )}
    </Toolbar>
  );
}

interface FoldProps {
  title: ReactNode;
  /** Whether it is open until the reader says otherwise. */
  open?: boolean;
  heading?: boolean;
  /** Called only while it is open, so a long game's log costs nothing. */
  children(): ReactNode;
}

export function LogFold({ title, open: usually = false, heading, children }: FoldProps) {
  const [chosen, setOpen] = useState<boolean>();
  const open = chosen ?? usually;
  return (
    <div>
      <Button
        variant="bare"
        className={heading ? styles.heading : styles.fold}
        aria-expanded={open}
        onPress={() => setOpen(!open)}
      >
        <span>{title}</span>
        <span className={styles.arrow} />
      </Button>
      {open && <div className={heading ? undefined : styles.inside}>{children()}</div>}
    </div>
  );
}

/** One seat's turn, beside a stripe of its colour. */
export function LogGroup({ seat = null, children }: { seat?: Seat | null; children: ReactNode }) {
  return (
    <div className={styles.group} style={seat === null ? undefined : seatStyle(seat)}>
      {children}
    </div>
  );
}

interface EntryProps {
  /** Told when the pointer or the focus comes and goes. */
  onPoint?(pointing: boolean): void;
  /** Told when it is clicked, or reached by the arrow keys. */
  onVisit?(): void;
  children: ReactNode;
}

export function LogEntry({ onPoint, onVisit, children }: EntryProps) {
  const pointing = onPoint && {
    tabIndex: -1,
    onPointerEnter: () => onPoint(true),
    onPointerLeave: () => onPoint(false),
    onFocus: () => {
      onPoint(true);
      onVisit?.();
    },
    onBlur: () => onPoint(false),
  };
  return (
    <div className={styles.entry} {...pointing}>
      {children}
    </div>
  );
}
