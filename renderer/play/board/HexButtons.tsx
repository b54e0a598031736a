import { type ComponentProps, type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Vector3 } from 'three';
import { keyOf } from '#renderer/keys.ts';
import { reveal, toScreen } from '#renderer/table/camera.ts';
import { ARROWS, nearestToward } from '#renderer/table/nearest.ts';
import { usePinned } from '#renderer/table/pinned.ts';
import { useHint } from '../hints.ts';
import styles from './Hexes.module.css';

export interface HexChoice {
  hex: number;
  at: Vector3;
  /** What choosing it does. */
  label: string;
}

interface Props {
  label: string;
  /** The likeliest first: Tab stops there. */
  choices: HexChoice[];
  /** The tooltip that is open for one of them. */
  tip?: { hex: number; id: string };
  onHover(hex: number | null): void;
  onChoose(hex: number): void;
}

/** A shortcut does not count, since a player with a mouse uses those too. */
const STEERING = /^(Tab|Enter| |Arrow.*)$/;

/** Whether the keyboard has steered more lately than the mouse's buttons. */
function useTyping() {
  const typing = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event) => {
      typing.current = event instanceof globalThis.KeyboardEvent && (typing.current || STEERING.test(keyOf(event) ?? ''));
    };
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return typing;
}

/** The pointer passes through it to the canvas, which knows the hex's true outline. */
function HexButton({ choice: { hex, at, label }, ...button }: { choice: HexChoice } & ComponentProps<'button'>) {
  return <button ref={usePinned(at)} type="button" className={styles.hex} data-hex={hex} aria-label={label} {...button} />;
}

/** The places on a board that can be chosen, for the keyboard and for screen readers. The arrow keys go from one to the next. */
export function HexButtons({ label, choices, tip, onHover, onChoose }: Props) {
  const [cursor, setCursor] = useState<number | null>(null);
  const typing = useTyping();
  const stop = choices.find(({ hex }) => hex === cursor) ?? choices[0];
  const hinted = Boolean(useHint());
  const gone = cursor !== null && stop?.hex !== cursor;
  // A button that is taken away is never blurred, and a tooltip that the keyboard left open would hide a hint's marks.
  const shut = useEffectEvent(() => typing.current && onHover(null));
  useEffect(() => {
    if (gone || hinted) shut();
  }, [gone, hinted]);
  if (!stop) return null;

  const steer = (from: HexChoice, event: KeyboardEvent<HTMLElement>) => {
    const way = ARROWS[keyOf(event.nativeEvent) ?? ''];
    if (!way || event.shiftKey) return;
    event.preventDefault();
    onHover(from.hex);
    const seen = ({ hex, at }: HexChoice) => ({ hex, ...toScreen(at) });
    const next = nearestToward(seen(from), way, choices.map(seen));
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-hex="${next?.hex}"]`)?.focus();
  };

  return (
    <fieldset className={styles.hexes} aria-label={label}>
      {choices
        .toSorted((a, b) => a.hex - b.hex)
        .map((choice) => (
          <HexButton
            key={choice.hex}
            choice={choice}
            tabIndex={choice === stop ? 0 : -1}
            aria-describedby={choice.hex === tip?.hex ? tip.id : undefined}
            onFocus={() => {
              setCursor(choice.hex);
              // Focus that the game moves for a player with a mouse opens no tooltip.
              if (!typing.current) return;
              onHover(choice.hex);
              reveal(choice.at);
            }}
            onBlur={() => onHover(null)}
            onKeyDown={(event) => steer(choice, event)}
            onClick={() => {
              onHover(null);
              onChoose(choice.hex);
            }}
          />
        ))}
    </fieldset>
  );
}
