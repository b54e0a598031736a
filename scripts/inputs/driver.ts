import type { Decision, GameTypes } from '#shared/game.ts';
import type { Forecast } from '#shared/ipc.ts';

/** One of the seat's prompts, and the hinted answer to it. */
export interface Step<T extends GameTypes> {
  decision: Decision<T>;
  action: T['action'];
}

/** The window's controls. Each call of `click` or `press` is counted. */
export interface Controls {
  /** Clicks the first of these CSS selectors that is in sight. If none is, what brings one into sight is counted too. */
  click(...selectors: string[]): Promise<void>;
  press(key: string): Promise<void>;
  /** Shows the window's own hint, which is no input, and clicks the place that it rings. */
  clickRing(): Promise<void>;
  /** An attribute of each element that the selector finds. It is no input. */
  read(selector: string, attribute: string): Promise<string[]>;
  /** Whether the selector finds anything. It is no input. */
  has(selector: string): Promise<boolean>;
  /** Waits until the selector finds something. */
  appears(selector: string): Promise<void>;
}

export interface Turn<T extends GameTypes> extends Step<T>, Controls {
  content: T['content'];
  view: T['view'];
  advice: T['advice'];
  /** The estimates that the window shows beside a hint. */
  forecast(): Forecast | undefined;
  /** The steps that follow this one, forced ones included, up to the next roll, draw or choice of another side. */
  ahead(): Iterable<Step<T>>;
}

export interface Driver<T extends GameTypes = GameTypes> {
  /**
   * Makes the hinted move with the fewest inputs. It gives the actions that the game must have taken, where those are
   * more than the hinted action, or another way to the same place; none, where it has left the choices to the window.
   */
  answer(turn: Turn<T>): Promise<T['action'][] | undefined>;
}

/** A cell of the board, which is clicked on the canvas. */
export const cell = (id: number | null | undefined): string => `[data-hex="${id}"]`;
export const choice = (kind: string): string => `[data-choice="${kind}"]`;

/** The hinted action, and those after it for as long as they are of its kind. */
export function run<T extends GameTypes>(turn: Turn<T>): { actions: T['action'][]; next?: Step<T> } {
  const actions = [turn.action];
  for (const next of turn.ahead()) {
    if (next.action.type !== turn.action.type || next.decision.prompt.ask !== turn.decision.prompt.ask) return { actions, next };
    actions.push(next.action);
  }
  return { actions };
}
