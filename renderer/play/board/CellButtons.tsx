import { type ComponentProps, type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Vector3 } from 'three';
import { ARROWS, nearestToward } from '#renderer/input/arrowKeys.ts';
import { usePad } from '#renderer/input/device.ts';
import { keyOf } from '#renderer/keys.ts';
import { reveal, toScreen } from '#renderer/table/camera.ts';
import { usePinned } from '#renderer/table/pinned.ts';
import styles from './CellButtons.module.css';
import { TOOLTIP_ID } from './CellTooltip.tsx';
import type { Cell } from './grid.ts';
import { setHovered, useHover } from './hover.ts';

interface Button {
  cell: Cell;
  at: Vector3;
  label: string;
}

interface Props {
  label: string;
  /** Tab stops at the first, until another has had the focus. */
  buttons: Button[];
  hinted: boolean;
  onClick(cell: Cell): void;
}

/** A shortcut does not count, since a player with a mouse uses those too. */
const NAVIGATION_KEYS = /^(Tab|Enter| |Arrow.*)$/;

/** Whether the player has navigated by keyboard, or holds a gamepad, since the last press of a mouse button. */
function useKeyboardInUse() {
  const inUse = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event) => {
      inUse.current = event instanceof globalThis.KeyboardEvent && (inUse.current || NAVIGATION_KEYS.test(keyOf(event) ?? ''));
    };
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return () => inUse.current || usePad.getState() !== null;
}

/** The pointer passes through it to the canvas, which knows the cell's true outline. */
export function CellButton({ button: { cell, at, label }, ...rest }: { button: Button } & ComponentProps<'button'>) {
  const tooltip = useHover(({ explained }) => (explained === cell ? TOOLTIP_ID : undefined));
  return (
    <button
      ref={usePinned(at)}
      type="button"
      className={styles.button}
      data-hex={cell}
      aria-label={label}
      aria-describedby={tooltip}
      {...rest}
    />
  );
}

/** The cells that can be chosen, for the keyboard and for screen readers. They are one tab stop, and the arrow keys move among them. */
export function CellButtons({ label, buttons, hinted, onClick }: Props) {
  const [cursor, setCursor] = useState<Cell | null>(null);
  const keyboardInUse = useKeyboardInUse();
  const hoveredAtFocus = useRef<Cell | null>(null);
  const tabStop = buttons.find(({ cell }) => cell === cursor) ?? buttons[0];
  // A button that is removed gets no blur event, which would have closed its tooltip.
  const cursorGone = cursor !== null && tabStop?.cell !== cursor;
  const closeTooltip = useEffectEvent(() => keyboardInUse() && setHovered(null));
  useEffect(() => {
    if (cursorGone || hinted) closeTooltip();
  }, [cursorGone, hinted]);
  if (!tabStop) return null;

  const choose = (cell: Cell) => {
    setHovered(null);
    onClick(cell);
  };

  const press = (focused: Button, event: KeyboardEvent<HTMLElement>) => {
    // A choice that the pointer has come to since is the one that is highlighted, so the keys act on that.
    const { hovered } = useHover.getState();
    const from = buttons.find(({ cell }) => cell === hovered && cell !== hoveredAtFocus.current) ?? focused;
    const key = keyOf(event.nativeEvent) ?? '';
    if (key === 'Enter' && from !== focused) {
      event.preventDefault();
      choose(from.cell);
    }
    const direction = ARROWS[key];
    if (!direction || event.shiftKey) return;
    event.preventDefault();
    setHovered(from.cell);
    const onScreen = ({ cell, at }: Button) => ({ cell, ...toScreen(at) });
    const next = nearestToward(onScreen(from), direction, buttons.map(onScreen));
    if (next) setHovered(next.cell);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-hex="${(next ?? from).cell}"]`)?.focus();
  };

  return (
    <fieldset className={styles.group} aria-label={label}>
      {buttons
        .toSorted((a, b) => a.cell - b.cell)
        .map((button) => (
          <CellButton
            key={button.cell}
            button={button}
            tabIndex={button === tabStop ? 0 : -1}
            onFocus={() => {
              setCursor(button.cell);
              hoveredAtFocus.current = keyboardInUse() ? button.cell : useHover.getState().hovered;
              // Focus that the game moves for a player with a mouse opens no tooltip.
              if (!keyboardInUse()) return;
              setHovered(button.cell);
              reveal(button.at);
            }}
            onBlur={() => setHovered(null)}
            onKeyDown={(event) => press(button, event)}
            onClick={() => choose(button.cell)}
          />
        ))}
    </fieldset>
  );
}
