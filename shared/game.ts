/** A place at the table, counted from 0 in turn order. */
export type Seat = number;

/** The side that no player holds: enemies and monsters. As a viewer, it sees what is public. */
export const HOUSE: Seat = -1;

export const GAME_IDS = ['realm', 'dungeon', 'arena', 'battle'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The computer players that people are offered. `random` serves tests and measurements. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;
export const BOT_LEVELS = ['random', ...LEVELS] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What is asked. `ask` names a message, and `rule` the rulebook's number for it. */
export interface Prompt {
  ask: string;
  rule: string;
}

/** The types that one game speaks between the processes. */
export interface GameTypes {
  content: unknown;
  options: unknown;
  prompt: Prompt;
  action: { type: string };
  event: { type: string };
  view: unknown;
  advice: unknown;
}

export interface Decision<T extends GameTypes = GameTypes> {
  seat: Seat;
  prompt: T['prompt'];
  actions: T['action'][];
  /**
   * Marks a chance to play from a hidden hand. Its first action is the pass. The rules open it on public facts alone, also
   * for a seat that can only pass; Match passes for the seat as its `Passing` says. Only a `reaction` can be waived unseen.
   */
  window?: 'play' | 'reaction';
  /** Only in the window: the plays of a window that has just been passed unasked. A move may still begin with one. */
  late?: T['action'][];
}

/** When a window is passed unasked: never, when there is nothing to play in it, or then and at every reaction too. */
export const PASSINGS = ['never', 'idle', 'reactions'] as const;
export type Passing = (typeof PASSINGS)[number];

/** A round, and whose turn it is in that round. `seat` is null between turns. Round 0 is the set-up. */
export interface TurnStamp {
  round: number;
  seat: Seat | null;
}

export interface Outcome {
  winners: Seat[];
  /** Names the message that tells how the game ended. */
  ending: string;
  /** The seat that gave up, if the match ended so. */
  conceded?: Seat;
}

export const isOutcome = (next: Decision | Outcome): next is Outcome => 'winners' in next;

/** Equality of plain data, whatever the order of its keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const left = Object.entries(a);
  const right = new Map(Object.entries(b));
  return left.length === right.size && left.every(([key, value]) => right.has(key) && same(value, right.get(key)));
}
