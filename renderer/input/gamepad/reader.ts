import type { Press } from '../strays.ts';
import { BUTTONS, type Chord, type PadButton, SHIFT } from './buttons.ts';

/** In milliseconds: how long a button that moves the focus is held before it repeats, and how often it then does. */
const REPEAT = { after: 400, every: 110 };
/** A button that goes down again this soon after it came up, in milliseconds, is pressed twice. */
const DOUBLE_PRESS = 300;
/** A stick is at rest within `rest` of its middle. It points one way from `on`, until it is back within `off`. */
const TILT = { rest: 0.25, on: 0.6, off: 0.4 };
const MOVES: readonly string[] = ['↑', '↓', '←', '→', 'LB', 'RB'];

export interface PadPress extends Press {
  chord: Chord;
  /** The button has been held since an earlier press. */
  repeat: boolean;
}

/** Each from -1 to 1, to the right and down. */
export interface Stick {
  x: number;
  y: number;
}

export interface Reading {
  presses: PadPress[];
  shifted: boolean;
  /** Null at rest. */
  left: Stick | null;
  right: Stick | null;
}

export type PadState = Pick<Gamepad, 'axes' | 'timestamp'> & { buttons: readonly { pressed: boolean }[] };

function stickOf(x = 0, y = 0): Stick | null {
  const tilt = Math.hypot(x, y);
  if (tilt <= TILT.rest) return null;
  // Squared, so that a slight tilt is fine work.
  const scale = Math.min(1, (tilt - TILT.rest) / (1 - TILT.rest)) ** 2 / tilt;
  return { x: x * scale, y: y * scale };
}

/** Turns the states of one gamepad into presses. What is down when it is first read is no press. */
export class PadReader {
  /** For each button that is down, when it next repeats. */
  private down?: Map<PadButton, number>;
  private readonly last = new Map<PadButton, { first: number; lifted: number }>();
  private pointed?: PadButton;

  /** The left stick is a second direction pad. It keeps its direction until it comes back, so that a diagonal does not flutter. */
  private point([x = 0, y = 0]: readonly number[]): void {
    const tilts = { '↑': -y, '↓': y, '←': -x, '→': x };
    const ways = (Object.keys(tilts) as (keyof typeof tilts)[]).toSorted((a, b) => tilts[b] - tilts[a]);
    this.pointed = ways.find((way) => way === this.pointed && tilts[way] > TILT.off) ?? ways.find((way) => tilts[way] > TILT.on);
  }

  read({ buttons, axes, timestamp }: PadState, now: number): Reading {
    const held = new Set(BUTTONS.filter((_, index) => buttons[index]?.pressed));
    const shifted = held.delete(SHIFT);
    this.point(axes);
    if (this.pointed && !shifted) held.add(this.pointed);
    this.down ??= new Map([...held].map((button) => [button, Number.POSITIVE_INFINITY]));
    // The pad's own time, since a busy page reads it late.
    const began = Math.min(timestamp, now);
    const presses: PadPress[] = [];
    for (const button of BUTTONS) {
      const [due, last] = [this.down.get(button), this.last.get(button)];
      if (!held.has(button)) {
        if (this.down.delete(button) && last) last.lifted = began;
      } else if (due === undefined) {
        const first = last && began - last.lifted < DOUBLE_PRESS ? last.first : began;
        this.last.set(button, { first, lifted: began });
        this.down.set(button, !shifted && MOVES.includes(button) ? now + REPEAT.after : Number.POSITIVE_INFINITY);
        presses.push({ chord: shifted ? `${SHIFT}+${button}` : button, began, first, repeat: false });
      } else if (now >= due && !shifted) {
        this.down.set(button, now + REPEAT.every);
        presses.push({ chord: button, began: now, first: now, repeat: true });
      }
    }
    return { presses, shifted, left: stickOf(axes[0], axes[1]), right: stickOf(axes[2], axes[3]) };
  }
}
