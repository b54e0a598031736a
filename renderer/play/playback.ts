import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { useSettings } from '#renderer/settings.ts';
import { sharing } from '#renderer/sharing.ts';
import type { CampaignView } from '#shared/campaign/progress.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import { type Decision, type GameId, type GameTypes, HOUSE, type Outcome, type Passing, type Seat } from '#shared/game.ts';
import { type Beat, isShared, type Player, type ReplayPlace, type Snapshot, type TurnStart, type Update } from '#shared/ipc.ts';
import type { Lesson } from '#shared/lesson.ts';
import type { Order } from '#shared/orders.ts';
import type { Speed } from '#shared/settings.ts';

/** The event being shown. `view` is what will be on the table once its `duration`, in milliseconds, has passed. */
export interface Playing<T extends GameTypes = GameTypes> extends Beat<T> {
  /** New for each beat, so that it can key an animation. */
  id: number;
  duration: number;
}

/** How long a game shows an event; 0 passes over it. `before` is the view that it changes. */
export type Pace<T extends GameTypes = GameTypes> = (
  beat: Beat<T>,
  scene: { before: T['view']; viewer: Seat; players: Player[]; speed: Exclude<Speed, 'instant'> },
) => number;

/** The game on the table, as far as it has been shown. */
export interface Shown<T extends GameTypes = GameTypes> {
  id: string;
  /** New for each match that is opened: a campaign's matches share one id. */
  playbackId: number;
  campaign?: CampaignView;
  lesson?: Lesson<T>;
  game: GameId;
  content: T['content'];
  packed?: Snapshot['packed'];
  options: T['options'];
  players: Player[];
  viewer: Seat;
  view: T['view'];
  log: T['event'][];
  /** Where each turn begins in the log. While events play, some lie beyond its end. */
  turns: TurnStart[];
  playing: Playing<T> | null;
  /** The entries of the log that have been passed over unseen since a person last chose. */
  unseen: number[];
  /** These three are null while events play or a move is on its way. */
  decision: Decision<T> | null;
  advice: T['advice'] | null;
  outcome: Outcome | null;
  /** What a computer companion asks leave to do. */
  proposal?: T['action'];
  canUndo: boolean;
  canRedo: boolean;
  /** Present while a finished game is watched. */
  replay?: ReplayPlace;
  /** The person for whom the curtain waits. Meanwhile `view` holds only what is public. */
  curtain: Seat | null;
  /** A deputy is answering for the viewer. */
  deputised: boolean;
}

/** Answers a person's prompts, which are then not shown. */
export interface Deputy<T extends GameTypes = GameTypes> {
  /** With no move, the prompt is shown and the deputy is dismissed. */
  choose(update: Update<T> & { decision: Decision<T> }): Promise<T['action'][] | undefined>;
  /** Whether its work ends with this update, whoever is asked next. */
  isDone(update: Update<T>): boolean;
}

export const usePlayback = create<{ shown: Shown | null; fault: FaultData | null }>(() => ({ shown: null, fault: null }));

interface Playback {
  pace: Pace;
  /** The people at the screen have secrets from each other. */
  curtained: boolean;
  last: Update;
  skipping: boolean;
  unseen: number[];
  deputies: Map<Seat, Deputy>;
  /** Ends the wait for a beat or for the curtain. */
  wake?: () => void;
}

/** Replaced when another game is opened, which is how a late reply or beat knows to stop. */
let playback: Playback | null = null;
let beats = 0;
let playbacks = 0;
const pauses = new Set<Promise<void>>();

const shown = () => usePlayback.getState().shown;
const show = (change: Partial<Shown>) =>
  usePlayback.setState(({ shown: last }) => ({
    shown: last && { ...last, ...change, view: sharing(last.view, change.view ?? last.view) },
  }));
const BUSY = { decision: null, advice: null, outcome: null, proposal: undefined, canUndo: false, canRedo: false };

function wait(own: Playback, duration?: number): Promise<void> {
  return new Promise((resolve) => {
    own.wake = resolve;
    if (duration !== undefined) setTimeout(resolve, duration);
  });
}

/** Holds back the computer's moves and their beats, until the function that it returns is called. */
export function pause(): () => void {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  pauses.add(held);
  return () => {
    pauses.delete(held);
    release();
  };
}

async function unpaused(): Promise<void> {
  while (pauses.size > 0) await Promise.all(pauses);
}

async function playBeats(own: Playback, update: Update, { viewer, players, view: first, log }: Shown): Promise<void> {
  let before = first;
  const logAfter = (count: number) => ({
    log: [...log, ...update.beats.slice(0, count).map(({ event }) => event)],
    turns: update.turns,
  });
  for (const [index, beat] of update.beats.entries()) {
    // A person's own move may have been made in a dialog, which then stays open to show what came of it.
    if (pauses.size > 0 && own.last.decision?.seat !== viewer) {
      show({ ...BUSY, view: before, ...logAfter(index), playing: null });
      await unpaused();
      if (playback !== own) return;
    }
    const { speed } = useSettings.getState();
    const hurried = speed === 'instant' || own.skipping;
    const duration = hurried ? 0 : own.pace(beat, { before, viewer, players, speed });
    if (duration > 0) {
      const view = sharing(shown()?.playing?.view ?? shown()?.view, beat.view);
      show({ ...BUSY, view: before, ...logAfter(index + 1), playing: { ...beat, view, id: ++beats, duration } });
      await wait(own, duration);
      if (playback !== own) return;
    }
    if (hurried || own.skipping) own.unseen = [...own.unseen, log.length + index];
    before = beat.view;
  }
}

/** The move of the deputy for the person who is asked, if there is one and it has one. */
async function deputyMove({ deputies }: Playback, update: Update): Promise<GameTypes['action'][] | undefined> {
  for (const [seat, each] of deputies) if (update.outcome || each.isDone(update)) deputies.delete(seat);
  const { decision } = update;
  if (!decision?.actions.length) return undefined;
  const move = await deputies.get(decision.seat)?.choose({ ...update, decision });
  if (!move) deputies.delete(decision.seat);
  return move;
}

/** Plays an update and shows its prompt. Where no person is to answer that, it gives the request that goes on. */
async function receive(own: Playback, update: Update, drawn: boolean): Promise<(() => Promise<Update>) | undefined> {
  const before = shown();
  if (playback !== own || !before) return undefined;
  // A deputy thinks while the events play.
  const thinking = own.deputies.size > 0 ? deputyMove(own, update) : undefined;
  if (update.beats.length > 0) await playBeats(own, update, before);
  const offered = thinking && (await thinking);
  const newHand = !update.veiled && (own.last.veiled || update.viewer !== before.viewer);
  if (playback === own && own.curtained && (drawn || newHand) && !update.outcome) {
    // The canvas follows the panels a frame or more late, so it must not hold the last person's view as the curtain lifts.
    show({ ...BUSY, viewer: update.viewer, view: update.publicView, playing: null, curtain: update.viewer });
    await wait(own);
  }
  if (playback !== own) return undefined;

  const { viewer, view, advice, decision, proposal, outcome, lesson, canUndo, canRedo, replay, turns, serial } = update;
  const computer = !replay && !proposal && decision !== null && before.players[decision.seat]?.control !== 'person';
  // The player may have dismissed it meanwhile.
  const deputised = own.deputies.has(viewer);
  const actions = deputised ? offered : undefined;
  // A skip lasts for as long as one computer goes on choosing, or the deputy does.
  own.skipping &&= deputised || (computer && decision.seat === own.last.decision?.seat);
  own.last = update;
  const log = [...before.log.slice(0, update.log.from), ...update.log.events];
  show({
    ...(actions ? BUSY : { advice, decision, proposal, outcome, canUndo, canRedo }),
    viewer,
    view,
    lesson,
    replay,
    log,
    turns,
    unseen: own.unseen,
    deputised,
    playing: null,
    curtain: null,
  });
  if (actions) return () => request('act', { serial, actions });
  return computer ? () => request('proceed', serial) : undefined;
}

/** Shows an update, then the computer's moves and a deputy's, until a person is asked or the game ends. */
async function follow(own: Playback, first: Update | Promise<Update>, drawn = false): Promise<void> {
  try {
    let goOn = await receive(own, first instanceof Promise ? await first : first, drawn);
    while (goOn) {
      await unpaused();
      goOn = playback === own ? await receive(own, await goOn(), false) : undefined;
    }
  } catch (error) {
    if (playback !== own) return;
    own.deputies.clear();
    const { decision, advice, proposal, canUndo, canRedo } = own.last;
    show({ decision, advice, proposal, canUndo, canRedo, playing: null, deputised: false });
    if (!(error instanceof Fault)) throw error;
    usePlayback.setState({ fault: error });
  }
}

/** The serial of the viewer's prompt, while there is one. */
export const promptSerial = (): number | undefined => (shown()?.decision?.actions.length ? playback?.last.serial : undefined);

/** Whether all that is on the table may be seen by everyone at the screen. */
export const isPublic = ({ curtain, viewer }: Shown): boolean =>
  !playback?.curtained || curtain !== null || viewer === HOUSE || playback.last.veiled === true;

/** Makes one request at the viewer's prompt; a second click finds no prompt. */
function move(ask: (serial: number) => Promise<Update>): void {
  if (!playback || !shown()?.decision?.actions.length) return;
  playback.unseen = [];
  show(BUSY);
  void follow(playback, ask(playback.last.serial));
}

export function startPlayback({ update, warning: _, ...table }: Snapshot, pace: Pace, hasSecrets = true): void {
  playback?.wake?.();
  // A game's opening is never played as beats.
  const unseen = !update.replay && !update.outcome && (update.turns.at(-1)?.round ?? 0) <= 1 ? [...update.log.events.keys()] : [];
  playback = {
    pace,
    curtained: hasSecrets && isShared(table.players),
    last: update,
    skipping: false,
    unseen,
    deputies: new Map(),
  };
  const drawn = playback.curtained && update.viewer !== HOUSE && !update.outcome;
  const { id, viewer } = update;
  const view = drawn ? update.publicView : update.view;
  usePlayback.setState({
    shown: {
      ...table,
      ...BUSY,
      id,
      playbackId: ++playbacks,
      viewer,
      view,
      log: [],
      turns: [],
      unseen: [],
      deputised: false,
      playing: null,
      curtain: drawn ? viewer : null,
    },
  });
  // No view came before the first, so there is nothing for its beats to change.
  void follow(playback, { ...update, beats: [] }, drawn);
}

/** Takes the match off the table, for something else that the main process has opened. */
export function clearPlayback(): void {
  playback?.wake?.();
  playback = null;
  usePlayback.setState({ shown: null });
}

export async function stopPlayback(): Promise<void> {
  clearPlayback();
  await request('leave', undefined);
}

export const act = (...actions: GameTypes['action'][]) => move((serial) => request('act', { serial, actions }));

/** Has a deputy answer the viewer's prompts, from this one on. */
export function deputise<T extends GameTypes>(deputy: Deputy<T>): void {
  const own = playback;
  const decision = shown()?.decision;
  if (!own || !decision?.actions.length) return;
  own.deputies.set(decision.seat, deputy as unknown as Deputy);
  show({ deputised: true });
  move(async () => ({ ...own.last, beats: [] }));
}

/** People's prompts are shown again. */
export function dismissDeputies(): void {
  playback?.deputies.clear();
  show({ deputised: false });
}

export const endLessons = () => move((serial) => request('endLessons', serial));
export const undo = () => shown()?.canUndo && move((serial) => request('undo', serial));
export const redo = () => shown()?.canRedo && move((serial) => request('redo', serial));

/** Shows another step of the game that is being watched. It resolves once the step's events have played. */
export async function seek(step: number, seat: Seat): Promise<void> {
  if (!playback) return;
  playback.unseen = [];
  await follow(playback, request('seek', { step, seat }));
}

export async function setPassing(seat: Seat, passing: Passing): Promise<void> {
  show({ players: shown()?.players.map((player, index) => (index === seat ? { ...player, passing } : player)) });
  await request('setPassing', { seat, passing });
}

export async function setOrders(seat: Seat, orders: Order[]): Promise<void> {
  show({ players: shown()?.players.map((player, index) => (index === seat ? { ...player, orders } : player)) });
  await request('setOrders', { seat, orders });
}

/** Answers a companion's proposal; a second click finds none. */
export function permit(allowed: boolean): void {
  if (!playback || !shown()?.proposal) return;
  show(BUSY);
  void follow(playback, request('permit', { serial: playback.last.serial, allowed }));
}

/** Passes over the rest of what is playing. */
export function skip(): void {
  if (!playback || !shown()?.playing) return;
  playback.skipping = true;
  playback.wake?.();
}

export function openCurtain(): void {
  if (shown()?.curtain != null) playback?.wake?.();
}
