import { z } from 'zod';
import type { CampaignProgress, CampaignView } from './campaign';
import type { FaultData } from './fault';
import {
  BOT_LEVELS,
  type Decision,
  GAME_IDS,
  type GameId,
  type Outcome,
  PASSINGS,
  type Passing,
  type Seat,
  type Terms,
} from './game';
import { type Settings, settingsSchema } from './settings';

export const playerSchema = z.strictObject({
  /** Empty when the seat goes by its hero's or army's name. */
  name: z.string().max(40),
  control: z.enum(['person', ...BOT_LEVELS]),
  /** Absent until a person has chosen. */
  passing: z.enum(PASSINGS).optional(),
});
export type Player = z.infer<typeof playerSchema>;

/** Where another person is watching, a skipped window would betray a hand, so there a seat is asked unless it has said not. */
export function passingOf(players: Player[]): Passing[] {
  return players.map(({ passing }, seat) => {
    const watched = players.some(({ control }, other) => other !== seat && control === 'person');
    return passing ?? (watched ? 'never' : 'idle');
  });
}

export const listNameSchema = z.string().trim().min(1).max(40);

/** A deck or an army that a player has kept. It may be unfinished or illegal: `checkList` tells. */
export interface NamedList<List = unknown> {
  id: string;
  name: string;
  list: List;
}

/** `damaged` counts the files that could not be read. They are left as they are. */
export interface KeptLists<List = unknown> {
  lists: NamedList<List>[];
  damaged: number;
}

export interface SaveSummary {
  id: string;
  game: GameId;
  players: Player[];
  /** The id of each seat's hero or army. */
  sides: string[];
  scenario: string;
  round: number;
  outcome: Outcome | null;
  campaign?: CampaignProgress;
  savedAt: number;
}

export type SaveEntry = SaveSummary | { id: string; savedAt: number; fault: FaultData };

/** An event, and what the viewer saw just after it. */
export interface Beat<T extends Terms = Terms> {
  event: T['event'];
  view: T['view'];
}

export interface Update<T extends Terms = Terms> {
  /** The id of the game's save. */
  id: string;
  /** Counts every change. A request that quotes an older one is stale, and refused. */
  serial: number;
  /** Played first. They are seen by the viewer of the update before this one. */
  beats: Beat<T>[];
  /** The person at the screen, or HOUSE when only computers play. */
  viewer: Seat;
  view: T['view'];
  advice: T['advice'];
  /** Replaces the log from entry `from` on. It includes the events of `beats`. */
  log: { from: number; events: T['event'][] };
  /** Null once the game is over. It lists actions only when the viewer is the one to choose. */
  decision: Decision<T> | null;
  outcome: Outcome | null;
  campaign?: CampaignView;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Sitting<T extends Terms = Terms> {
  game: GameId;
  content: T['content'];
  options: T['options'];
  players: Player[];
  update: Update<T>;
  /** What the player should know of how the game was loaded. */
  warning?: FaultData;
}

const none = z.undefined();
const serial = z.int().nonnegative();
const saveId = z.uuid();

/** Every request that the window may make, with the shape of its argument. */
export const requestSchemas = {
  settings: none,
  changeSettings: settingsSchema,
  saves: none,
  deleteSave: saveId,
  content: z.enum(GAME_IDS),
  /** With `campaign`, the options are those that it begins from, and its first chapter is played. */
  start: z.strictObject({
    game: z.enum(GAME_IDS),
    players: z.array(playerSchema).min(1).max(8),
    options: z.json(),
    campaign: z.string().max(80).optional(),
  }),
  /** Follows a campaign's finished match with its next, in the same save. */
  nextChapter: none,
  load: saveId,
  /** The game in progress, for a window that has been reloaded. */
  resume: none,
  leave: none,
  /** Several actions are one move: all are taken or none, and one undo takes them back. */
  act: z.strictObject({
    serial,
    actions: z
      .array(z.looseObject({ type: z.string() }))
      .min(1)
      .max(32),
  }),
  /** The window has shown everything so far, so the computer may take its turn. */
  proceed: serial,
  undo: serial,
  redo: serial,
  /** A person's standing passes, for the rest of this game. */
  setPassing: z.strictObject({ seat: z.int().nonnegative(), passing: z.enum(PASSINGS) }),
  lists: z.enum(GAME_IDS),
  /** With an id it replaces that list. No two lists of a game share a name. */
  keepList: z.strictObject({ game: z.enum(GAME_IDS), id: z.uuid().optional(), name: listNameSchema, list: z.json() }),
  deleteList: z.strictObject({ game: z.enum(GAME_IDS), id: z.uuid() }),
  /** Every reason why the list cannot be played with today's content; none when it can. */
  checkList: z.strictObject({ game: z.enum(GAME_IDS), list: z.json() }),
  quit: none,
};

export type Channel = keyof typeof requestSchemas;
export type Request<C extends Channel> = z.infer<(typeof requestSchemas)[C]>;

export interface Replies {
  settings: Settings;
  changeSettings: null;
  saves: SaveEntry[];
  deleteSave: null;
  content: unknown;
  start: Sitting;
  nextChapter: Sitting;
  load: Sitting;
  resume: Sitting | null;
  leave: null;
  act: Update;
  proceed: Update;
  undo: Update;
  redo: Update;
  setPassing: null;
  lists: KeptLists;
  keepList: NamedList;
  deleteList: null;
  checkList: FaultData[];
  quit: null;
}

export type Reply<C extends Channel> = { value: Replies[C] } | { fault: FaultData };

export type MenuCommand = 'newGame' | 'hall' | 'settings' | 'rulebook' | 'undo' | 'redo' | 'topView' | 'resetView' | 'about';

/** What the main process says unasked. A `saving` notice with no fault means that saving works again. */
export type Notice = { type: 'menu'; command: MenuCommand } | { type: 'saving'; fault: FaultData | null };

/** All that the preload script exposes, as `window.hexhall`. */
export interface Bridge {
  request<C extends Channel>(channel: C, argument: Request<C>): Promise<Reply<C>>;
  /** Returns the function that stops listening. */
  listen(listener: (notice: Notice) => void): () => void;
}
