import { z } from 'zod';
import {
  type CampaignProgress,
  type CampaignTypes,
  type CampaignView,
  campaignActionSchema,
  campaignSettingsSchema,
} from './campaign/progress.ts';
import { type CodeReplies, codeRequestSchemas, dateSchema } from './codes.ts';
import type { FaultData } from './fault.ts';
import {
  BOT_LEVELS,
  type Decision,
  GAME_IDS,
  type GameId,
  type GameTypes,
  type Outcome,
  PASSINGS,
  type Passing,
  type Seat,
  type TurnStamp,
} from './game.ts';
import type { Language } from './language.ts';
import type { Lesson } from './lesson.ts';
import { type ListReplies, listRequestSchemas } from './lists.ts';
import type { Mark } from './marks.ts';
import { ordersSchema } from './orders.ts';
import { type PackAssets, type PackMessages, packIdsSchema } from './pack.ts';
import { type PackReplies, packRequestSchemas } from './pack-requests.ts';
import { type ProfileReplies, type ProfilesView, profileRequestSchemas } from './profile.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { MOST_TRIALS } from './twists.ts';

export const MOST_PLAYERS = 8;

export const playerSchema = z.strictObject({
  /** Empty when the seat goes by its hero's or army's name. */
  name: z.string().max(40),
  control: z.enum(['person', ...BOT_LEVELS]),
  /** Absent until a person has chosen. */
  passing: z.enum(PASSINGS).optional(),
  /** A person has handed this seat to the computer, and may still be watching, or take it back. */
  wasPerson: z.literal(true).optional(),
  /** They bind the computer while it plays this seat beside a person. */
  orders: ordersSchema.optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const hasPerson = ({ control, wasPerson }: Player): boolean => control === 'person' || wasPerson === true;

/** Whether two or more people are at the screen, so that each one's secrets must be kept from the others. */
export const isShared = (players: Player[]): boolean => players.filter(hasPerson).length > 1;

/** Where another person is watching, a skipped window would betray a hand, so there a seat is asked unless it has said not. */
export function passingOf(players: Player[], { noSecrets }: { noSecrets?: true } = {}): Passing[] {
  return players.map(({ passing }, seat) => {
    const watched = !noSecrets && players.some((player, other) => other !== seat && hasPerson(player));
    return passing ?? (watched ? 'never' : 'idle');
  });
}

export const LONGEST_SAVE_NAME = 60;
/** Empty when the save goes by its game's name. */
export const saveNameSchema = z.string().trim().max(LONGEST_SAVE_NAME);
/** Cuts a name to length, but not through a character. */
export const fitName = (name: string): string =>
  name
    .slice(0, LONGEST_SAVE_NAME)
    .replace(/\p{Cs}$/u, '')
    .trim();
export const MOST_SAVE_BYTES = 50_000_000;
export const LONGEST_PICTURE = 200_000;
export const pictureSchema = z
  .string()
  .max(LONGEST_PICTURE)
  .regex(/^data:image\/jpeg;base64,[\w+/=]+$/);

export interface SaveSummary {
  id: string;
  name?: string;
  /** A named save. Playing on from it makes a new game. */
  frozen?: boolean;
  /** A copy that play leaves alone too: a file that the app did not name, or a position whose own file was replaced. */
  copy?: { file: string } | 'replaced';
  game: GameId;
  players: Player[];
  /** The id of each seat's hero or army. */
  sides: string[];
  /** Empty for a campaign with no match on the table, whose sides are then its party. */
  scenario: string;
  round: number;
  /** How far the game has gone, where its save says. A count of decisions would tell who held a card to play. */
  events?: number;
  outcome: Outcome | null;
  matchId?: string;
  marks?: Mark[];
  /** The date whose game of the day it is, as YYYY-MM-DD. */
  daily?: string;
  /** The id of the profile that began it. A save of 1.0.0 has none until it is played on. */
  profile?: string;
  /** By the id of each other profile that sat down to it: its seat. */
  guests?: Record<string, Seat>;
  campaign?: CampaignProgress;
  /** What its packs call the scenario and the sides. */
  messages?: PackMessages;
  savedAt: number;
}

export type SaveEntry = SaveSummary | { id: string; savedAt: number; fault: FaultData };

/** What became of one file that was to be imported. */
export type Imported = { file: string } & ({ id: string } | { fault: FaultData });

/** How far a finished game has been watched. Step 0 is the table as it was laid. */
export interface ReplayPlace {
  step: number;
  steps: number;
}

/** An event, and what the viewer saw just after it. */
export interface Beat<T extends GameTypes = GameTypes> {
  event: T['event'];
  view: T['view'];
}

/** A turn, and the entry of the log at which it begins. */
export interface TurnStart extends TurnStamp {
  from: number;
}

export interface Update<T extends GameTypes = GameTypes> {
  /** The id of the game's save. */
  id: string;
  /** Counts every change. A request that quotes an older one is stale, and refused. */
  serial: number;
  /** Played first. They are seen by the viewer of the update before this one. */
  beats: Beat<T>[];
  /** The person at the screen, or HOUSE when only computers play. */
  viewer: Seat;
  /** Two people are looking on, so the view and the log hold only what is public, and no curtain is needed. */
  veiled?: boolean;
  view: T['view'];
  /** On a shared screen: what everyone may see, which is on the table while the curtain is down. */
  publicView?: T['view'];
  advice: T['advice'];
  /** Replaces the log from entry `from` on. It includes the events of `beats`. */
  log: { from: number; events: T['event'][] };
  /** Those of the whole log. */
  turns: TurnStart[];
  /** Null once the game is over. It lists actions only when the viewer is the one to choose. */
  decision: Decision<T> | null;
  /** What the computer that is to choose would do, and has orders to ask about. Play waits for `permit`. */
  proposal?: T['action'];
  outcome: Outcome | null;
  lesson?: Lesson<T>;
  canUndo: boolean;
  canRedo: boolean;
  /** Present while a finished game is watched. Nobody is then asked anything. */
  replay?: ReplayPlace;
}

/** Chances that take too long to come with a prompt, by names of the game's own. */
export type Forecast = Record<string, number>;

export interface Snapshot<T extends GameTypes = GameTypes> {
  game: GameId;
  content: T['content'];
  packed?: PackAssets;
  options: T['options'];
  players: Player[];
  /** As it stood when the match began. */
  campaign?: CampaignView;
  update: Update<T>;
  /** What the player should know of how the game was loaded. */
  warning?: FaultData;
}

/** A campaign with no match on the table. */
export interface CampaignSnapshot<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes>
  extends Pick<Snapshot<T>, 'game' | 'content' | 'packed' | 'players' | 'warning'>,
    Pick<Update, 'id' | 'serial'> {
  campaign: CampaignView<C>;
}

export type Opened = Snapshot | CampaignSnapshot;

const none = z.undefined();
const serial = z.int().nonnegative();
const saveId = z.uuid();

/** Every request that the window may make, with the shape of its argument. */
export const requestSchemas = {
  settings: none,
  changeSettings: settingsSchema,
  systemLanguage: none,
  saves: none,
  /** What the hall opens with. Of a large library that is only the game last played, and `whole` is false. */
  firstSaves: none,
  savePicture: saveId,
  /** The table of the game in play, as the library is to show it. */
  setPicture: z.strictObject({ id: saveId, picture: pictureSchema }),
  renameSave: z.strictObject({ id: saveId, name: saveNameSchema }),
  /** The copy is a named save, which play never changes. */
  copySave: z.strictObject({ id: saveId, name: saveNameSchema }),
  /** To the system's trash. */
  deleteSave: saveId,
  /** For good, where there is no trash. */
  destroySave: saveId,
  /** The player picks the place in the system's dialog, which suggests a file named after `title`. */
  exportSave: z.strictObject({ id: saveId, title: z.string().max(200) }),
  /** The files that the player picks in the system's dialog, or those named on the command line. The window knows no path. */
  importSaves: z.enum(['picked', 'named']),
  importDropped: z.strictObject({ file: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
  /** Leaves the game in play, to watch a finished one. */
  watch: saveId,
  /** Only the next step, from the same seat, comes with beats. */
  seek: z.strictObject({ step: z.int().nonnegative(), seat: z.int().nonnegative() }),
  content: z.enum(GAME_IDS),
  ...packRequestSchemas,
  /** With `campaign`, the options are those that it begins from. A `trial` is for a single match. */
  start: z.strictObject({
    game: z.enum(GAME_IDS),
    players: z.array(playerSchema).min(1).max(MOST_PLAYERS),
    options: z.json(),
    campaign: z.string().max(80).optional(),
    ...campaignSettingsSchema.partial().shape,
    trial: z.int().min(0).max(MOST_TRIALS).optional(),
    seed: z.int32().nonnegative().optional(),
    /** The date whose game of the day this is. */
    daily: dateSchema.optional(),
    packs: packIdsSchema.optional(),
  }),
  /** Begins a game's tutorial. */
  learn: z.enum(GAME_IDS),
  /** The guided game goes on as any other. */
  endLessons: serial,
  /** Leaves a campaign's finished match behind, in the same save. */
  toMap: none,
  /** A choice between two matches. It is on the disk before the reply. */
  travel: z.strictObject({ serial, action: campaignActionSchema }),
  /** A match of a campaign's journal. The update has the campaign's id, and a campaign that is in play stays so. */
  watchPast: z.strictObject({ id: saveId, match: z.uuid() }),
  /** A new game with the players, options and content of the one on the table. */
  playAgain: none,
  /** The match on the table from its start, as a new game. */
  restart: none,
  /** This person's seat gives up, which ends the match. */
  concede: z.int().nonnegative(),
  /** The computer plays every seat to the end of the match. */
  finish: none,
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
  /** What the computer thinks of the viewer's prompt. Neither changes the game. */
  hint: serial,
  forecast: serial,
  /** A question in the game's own terms, at the viewer's prompt. It changes nothing. */
  consult: z.strictObject({ serial, question: z.json() }),
  /** Who plays each seat from now on. */
  handOver: z.array(playerSchema.shape.control).max(MOST_PLAYERS),
  /** A person's standing passes, for the rest of this game. */
  setPassing: z.strictObject({ seat: z.int().nonnegative(), passing: z.enum(PASSINGS) }),
  /** A computer companion's standing orders, from its next choice on. */
  setOrders: z.strictObject({ seat: z.int().nonnegative(), orders: ordersSchema }),
  /** The answer to an update's `proposal`. The computer then plays on, as after `proceed`. */
  permit: z.strictObject({ serial, allowed: z.boolean() }),
  ...listRequestSchemas,
  ...codeRequestSchemas,
  ...profileRequestSchemas,
  /** For the log file: the text of an error in the page. */
  logDefect: z.string(),
  showLog: none,
  /** The game in play, in a file that reproduces a defect. */
  exportEvidence: none,
  quit: none,
};

export type Channel = keyof typeof requestSchemas;
export type Request<C extends Channel> = z.infer<(typeof requestSchemas)[C]>;

export interface Replies extends CodeReplies, ProfileReplies, ListReplies, PackReplies {
  settings: Settings;
  changeSettings: null;
  systemLanguage: Language;
  saves: SaveEntry[];
  firstSaves: { saves: SaveEntry[]; whole: boolean };
  savePicture: string | null;
  setPicture: null;
  renameSave: null;
  copySave: string;
  deleteSave: null;
  destroySave: null;
  /** The file's name, or null when the player thought better of it. */
  exportSave: string | null;
  importSaves: Imported[];
  importDropped: Imported;
  watch: Snapshot;
  seek: Update;
  content: unknown;
  start: Opened;
  learn: Snapshot;
  endLessons: Update;
  toMap: CampaignSnapshot;
  travel: Opened;
  watchPast: Snapshot;
  playAgain: Opened;
  restart: Snapshot;
  concede: Snapshot;
  finish: Snapshot;
  load: Opened;
  resume: Opened | null;
  leave: null;
  act: Update;
  proceed: Update;
  undo: Update;
  redo: Update;
  /** The best move and, where there is one, the next best. */
  hint: GameTypes['action'][][];
  forecast: Forecast;
  consult: unknown;
  handOver: Snapshot;
  setPassing: null;
  setOrders: null;
  permit: Update;
  logDefect: null;
  showLog: null;
  exportEvidence: string | null;
  quit: null;
}

export type Handlers<Channels extends Channel, Services> = {
  [C in Channels]: (argument: Request<C>, services: Services) => Replies[C] | Promise<Replies[C]>;
};

export type Reply<C extends Channel> = { value: Replies[C] } | { fault: FaultData };

export type MenuCommand =
  | 'newGame'
  | 'hall'
  | 'saves'
  | 'saveAs'
  | 'importSaves'
  | 'importNamed'
  | 'settings'
  | 'rulebook'
  | 'compendium'
  | 'undo'
  | 'redo'
  | 'topView'
  | 'resetView'
  | 'about';

/** What the main process says unasked. A `saving` notice with no fault means that saving works again. */
export type Notice =
  | { type: 'menu'; command: MenuCommand }
  | { type: 'defect' }
  /** A profile, or the choice of one, has changed. */
  | { type: 'profiles'; view: ProfilesView }
  | { type: 'saving'; fault: FaultData | null }
  /** Something else has changed the file of a game in play, which goes on under a new id. */
  | { type: 'moved'; from: string; to: string };

/** All that the preload script exposes, as `window.hexhall`. */
export interface Bridge {
  request<C extends Channel>(channel: C, argument: Request<C>): Promise<Reply<C>>;
  /** Returns the function that stops listening. */
  listen(listener: (notice: Notice) => void): () => void;
}
