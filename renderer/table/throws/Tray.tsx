import { type ReactNode, useId, useLayoutEffect, useState } from 'react';
import { reducedMotion } from '#renderer/settings.ts';
import { layOut, placesOf, RIM, spotOf } from './layout.ts';
import type { Shape } from './shapes.ts';
import styles from './Tray.module.css';
import { type Motion, type Piece, useTrays } from './trays.ts';

interface Props {
  label: string;
  /** Shows the label on a brass plate, which a game may restyle as `[data-title]`. */
  titled?: boolean;
  shape: Shape;
  pieces: readonly Piece[];
  motion: Motion | null;
  felt: string;
  /** The size of a body in rem, if there is room. */
  largest: number;
  /** Leaves room for this many, so that two trays can show bodies of one size. */
  room?: number;
  dimsBoard?: boolean;
  /** Gives the tray its size. Nothing behind it may have a background, as the canvas must show through. */
  className?: string;
  /** What lies exactly over a piece, such as its button. */
  children(index: number): ReactNode;
}

/** A tray of tokens or dice. This is its place in the page; `TrayPass` draws it. */
export function Tray({
  label,
  titled,
  shape,
  pieces,
  motion,
  felt,
  largest,
  room,
  dimsBoard = false,
  className,
  children,
}: Props) {
  const id = useId();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [box, setBox] = useState<{ width: number; height: number; rem: number } | null>(null);
  const layout = box && layOut(room ?? pieces.length, box.width, box.height, largest * box.rem);

  useLayoutEffect(() => {
    if (!element) return;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setBox(width && height ? { width, height, rem } : null);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => {
      observer.disconnect();
      useTrays.setState(({ [id]: _, ...others }) => others, true);
    };
  }, [element, id]);

  useLayoutEffect(() => {
    if (element && layout)
      useTrays.setState({ [id]: { element, shape, pieces, layout, felt, dimsBoard, motion: reducedMotion() ? null : motion } });
  });

  return (
    <fieldset
      ref={setElement}
      aria-label={label}
      className={`${styles.tray} ${className}`}
      style={{ borderRadius: (layout?.unit ?? 0) * RIM * 1.8 }}
    >
      {layout &&
        placesOf(shape, pieces, layout).map((place, index) => {
          const { x, y, size } = spotOf(shape, place, layout);
          const zIndex = pieces[index]?.on == null ? 0 : 1;
          return (
            <div key={index} className={styles.spot} style={{ translate: `${x}px ${y}px`, fontSize: size, zIndex }}>
              {children(index)}
            </div>
          );
        })}
      {titled && (
        <span className={styles.title} data-title aria-hidden>
          {label}
        </span>
      )}
    </fieldset>
  );
}
