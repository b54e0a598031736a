import type { ReactNode } from 'react';
import type { Decision, GameTypes, Seat } from '#shared/game.ts';
import type { Shown } from '../playback.ts';
import type { Turn } from './turns.ts';

/** One line of the log. */
export interface Row<Event> {
  /** Those that are told in one sentence, such as the steps of a walk. */
  events: [Event, ...Event[]];
  /** The rows that are folded under it, such as the blows of a fight. */
  details?: Row<Event>[];
}

export const rowOf = <Event>(event: Event): Row<Event> => ({ events: [event] });

/** Adds an event to the last row if `joins` says so of that row's first event, and otherwise begins a row with it. */
export function addToRows<Event>(rows: Row<Event>[], event: Event, joins: (first: Event, next: Event) => boolean): void {
  const last = rows.at(-1);
  if (last && joins(last.events[0], event)) last.events.push(event);
  else rows.push(rowOf(event));
}

/** Rows beside a stripe of one seat's colour, or of none. */
export interface Passage<Event> {
  seat: Seat | null;
  rows: Row<Event>[];
  footer?: ReactNode;
}

/** Where a row is drawn. A `fold` is a button, so its words must hold nothing to hover or press. */
export type RowPlace = 'log' | 'fold' | 'recap';

/** What a recap is made from. */
export interface Absence<T extends GameTypes> extends Pick<Shown<T>, 'viewer' | 'view' | 'log' | 'playing' | 'unseen'> {
  turns: Turn<T['event']>[];
  /** How long the log was when the viewer last chose or, if it has not, when the game was opened. */
  from: number;
  hasChosen: boolean;
  /** The viewer's prompt, if it is asked. It holds while the answer plays. */
  prompt?: Decision<T>['prompt'];
}

/** A recap's parts, in the order in which they are drawn. */
export interface News<Event> {
  title: string;
  lead?: ReactNode;
  passages?: Passage<Event>[];
  rows?: Row<Event>[];
  text?: ReactNode;
}

/** All that a game gives to the log and the recap. */
export interface Narrator<T extends GameTypes> {
  roundTitle(round: number): string;
  /** Set to 1 by a game that tells its set-up under the first round. */
  firstRound?: number;
  /** How many of the latest rounds lie open: 2 unless it is given. */
  openRounds?: number;
  /** Whether an event's words would give away a result that the table is still showing. */
  isSuspenseful?(event: T['event']): boolean;
  group(turn: Turn<T['event']>): Passage<T['event']>[];
  words(row: Row<T['event']>, place: RowPlace): ReactNode;
  /** For a row that tells of something on the board. `highlight` returns the function that ends the highlight. */
  subject?(row: Row<T['event']>): { highlight(): () => void; lookAt?(): void } | undefined;
  /** Null when no recap is to be shown now. */
  news(absence: Absence<T>): News<T['event']> | null;
  /** A recap that has been closed comes back with the next event, or with the next turn. */
  recapReturns: 'nextEvent' | 'nextTurn';
}
