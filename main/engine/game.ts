import type { ZodType } from 'zod';
import type { AskingOf } from '#shared/asking.ts';
import type { FaultData } from '#shared/fault.ts';
import type { Decision, GameTypes, Outcome, Seat } from '#shared/game.ts';
import type { Forecast } from '#shared/ipc.ts';
import type { Order } from '#shared/orders.ts';
import type { CampaignKit } from './campaign/kit.ts';
import type { DeedKit } from './deeds/kit.ts';
import type { Format } from './format.ts';
import type { Heuristics } from './heuristics.ts';
import type { GameMigration } from './migration.ts';
import type { Random } from './random.ts';
import type { Referee } from './referee.ts';

/** One game's rules, bound to its content and options. State is small, plain data. */
export interface Game<State = unknown, T extends GameTypes = GameTypes> {
  seats: number;
  /** Set by a game that is won by beating a rival: of two seats, the other wins when one concedes. */
  duel?: true;
  /** Set by a game whose seats all win or lose together, so that none is another's rival. */
  cooperative?: true;
  /** Set by a game whose hands lie open, so that a skipped window betrays nothing. */
  noSecrets?: true;
  /** Pending steps included. */
  schema: ZodType<State>;
  /** The table as it is laid, before anything is reported. */
  setup(referee: Referee<T['event']>): State;
  /** Who chooses, the prompt, and every legal action. */
  decision(state: State): Decision<T> | Outcome;
  /** Mutates the state. The action is one that `decision` listed. */
  apply(state: State, action: T['action'], referee: Referee<T['event']>): void;
  /** For a game that asks the side that no player holds: its choice, made from public facts alone. */
  house?(state: State, decision: Decision<T>): T['action'];
  /**
   * The answer that a person's preferences give to a prompt, or undefined to ask. It is given a determinized state.
   * A `watched` seat has a rival at the screen, to whom a skipped prompt must tell nothing.
   */
  unasked?(state: State, decision: Decision<T>, askingOf: AskingOf, watched?: boolean): T['action'] | undefined;
  /** Built by copying in what the seat may see. */
  view(state: State, seat: Seat): T['view'];
  /** Whether a choice needs no sight of a hand, and its actions and advice betray none. The screen then passes with no curtain. */
  inTheOpen?(state: State, decision: Decision<T>): boolean;
  /** Odds, paths and reasons. It serves the window only, so that `decision` stays cheap. */
  explain(state: State, seat: Seat): T['advice'];
  /** Answers a question of the window's that is too rare to come with every prompt. It parses the question, and may throw a ZodError. */
  consult?(state: State, seat: Seat, question: unknown): unknown;
  /** Estimates that take too long for `explain`. It runs in a worker, on a determinized state. */
  forecast?(state: State, seat: Seat, random: Random): Forecast;
  /** A copy in which all that the seat cannot know is dealt anew. */
  determinize(state: State, seat: Seat, random: Random): State;
  /** Throws when an invariant is broken. */
  check(state: State): void;
  /** For a list of saves and a table of results. `sides` are the ids of each seat's hero or army. */
  summary(state: State): { scenario: string; round: number; sides: string[] };
  /** A seat's score in a finished match, for its records: a whole number, the higher the better. */
  score(state: State, seat: Seat, outcome: Outcome): number;
  /** Figures of one match for balancing, of which `simulate` reports the means. It is given the public events. */
  measures?(state: State, events: T['event'][]): Record<string, number>;
  /** The rule-based player's choice. It is given a determinized state. */
  normal(state: State, decision: Decision<T>, random: Random): T['action'];
  heuristics: Heuristics<State, T>;
  orders?: OrderKit<State, T>;
}

/** For a game whose computer companions take standing orders. Orders only narrow a bot's choice, so no match holds any. */
interface OrderKit<State, T extends GameTypes> {
  /** The decision's actions that keep to the orders, judged by public facts. `people` are the seats that gave them. */
  obeying(state: State, decision: Decision<T>, orders: Order[], people: Seat[]): T['action'][];
  /** The card for whose use by this action the orders say to ask. */
  askedFor(action: T['action'], orders: Order[]): string | undefined;
}

/** What a game adds to the registry. Content differs from save to save, so no module holds any but the built-in. */
export interface GameKit<State = unknown, T extends GameTypes = GameTypes> {
  /** For content as an author gives it: its shape, and today's authoring checks. */
  contentSchema: ZodType<T['content']>;
  /** For the content in a save, which passed the authoring checks of its own day. */
  contentShape: ZodType<T['content']>;
  optionsSchema: ZodType<T['options']>;
  /** Not yet validated. */
  builtIn: unknown;
  format: Format<T['content']>;
  migrations: GameMigration[];
  /** Throws a Fault when today's rules would not begin a game with these options. A saved game is not asked. */
  checkSetup?(content: T['content'], options: T['options']): void;
  /** Throws a Fault when the options do not suit the content. */
  create(content: T['content'], options: T['options']): Game<State, T>;
  lands?: LandKit<T>;
  /** The ids of the heroes or armies that a seat may play. */
  sides(content: T['content']): string[];
  /** The scenarios for a number of seats, each with options that leave the sides to chance. */
  scenarios(content: T['content'], seats: number): { id: string; options: T['options'] }[];
  /** For a game of rivals that can also be played together: the options for that. */
  together?(options: T['options']): T['options'];
  /** The size of each part of the content. */
  count(content: T['content']): Record<string, number>;
  /** Answers the `odds` command. It is given the file's object without `game`, and parses it with a zod schema, which may throw. */
  odds?(question: unknown): Record<string, number | number[]>;
  /** The guided first game, as `tutorialSchema` reads it. */
  tutorial: unknown;
  campaigns: CampaignKit<State, T>;
  deeds: DeedKit<State, T>;
  /** For a game whose players build decks or armies. */
  lists?: ListKit<State, T>;
}

/** For a game that has several boards, and can make more. */
interface LandKit<T extends GameTypes> {
  /** The options with which a match begins. What is made for it is kept in their `laid`, which a share code leaves out. */
  lay(content: T['content'], options: T['options'], seed: number): T['options'];
  /** The options that choose a land by its id or, with a seed, a new one. */
  choose(options: T['options'], land: string | undefined, seed?: number): T['options'];
}

export interface ListKit<State = unknown, T extends GameTypes = GameTypes, List = unknown> {
  /** The shape alone, so that an unfinished list, or one of cards that are gone, can still be kept and mended. */
  schema: ZodType<List>;
  /** Why the list is illegal. Each code names a message that the game's own screen shows. */
  faults(content: T['content'], list: List): FaultData[];
  /** Those messages in English, for the command line. */
  faultMessages: Record<string, string>;
  /** The options with which a seat plays a legal list. */
  seat(options: T['options'], seat: Seat, list: List): T['options'];
  /** For a game whose lists are built in the match: the move that builds this one, at the prompt that asks for it. */
  build?(state: State, decision: Decision<T>, list: List): T['action'][] | undefined;
}
