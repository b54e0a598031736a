import type { TurnStamp } from '#shared/game.ts';
import type { Fields } from './merge.ts';

/** The format in which everything is stored and authored today. A file that names none is in format 1. */
export const FORMAT = 2;

/** The rest of a save, for a migration that must work out what an older state does not hold. It is already migrated. */
export interface Past {
  content: unknown;
  options: unknown;
  /** Both go as far as the state does. */
  actions: unknown[];
  log: { event: unknown }[];
}

/**
 * Changes one game's plain data in place, from the format before `to`. A new field with a default in its schema needs none.
 * It may use nothing of today's rules, since those will change again.
 */
export interface GameMigration {
  to: number;
  /** A save's whole content, or one file of a pack: so any part may be missing. */
  content?(content: object): void;
  options?(options: object): void;
  /** A match's state, now or as a round began. */
  state?(state: object, past: Past): void;
  action?(action: object): void;
  event?(event: object): void;
  /** For a log without stamps: the turn that an event begins, if any. `round` is that of the event before it. */
  turnBegunBy?(event: object, round: number): TurnStamp | undefined;
  /** The step that a guided game has reached, as today's tutorial counts it. */
  tutorial?(step: number): number;
  /** A campaign in progress, with its graph and what it carries. `content` is already migrated; its match's `state` is not. */
  campaign?(campaign: object, content: object, state?: object): void;
  /** The key of a pack's message, with its namespace, as it is now. */
  message?(key: string): string;
  /** A deck or an army. */
  list?(list: object): void;
}

/** As a `GameMigration`, for a part that no game owns. */
export interface Migration {
  to: number;
  migrate(data: Fields): void;
}

/** Those that data in a format has still to pass through, in order. */
export const migrationsFrom = <Step extends { to: number }>(format: number, migrations: readonly Step[]): Step[] =>
  migrations.filter(({ to }) => to > format).sort((a, b) => a.to - b.to);
