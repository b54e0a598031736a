import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { loadScreen } from '#renderer/games/registry.ts';
import { closeWarnings, showWarning } from '#renderer/play/notices.ts';
import { closeOverlays } from '#renderer/play/overlays.ts';
import { startPlayback, stopPlayback, usePlayback } from '#renderer/play/playback.ts';
import { chosenPacks, useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Player, Request, SaveEntry, SaveSummary, Snapshot } from '#shared/ipc.ts';
import { type Laid, layRemembered } from './packs/stock.ts';

/** Where the player is while no game is on the table. */
interface Rooms {
  room: 'hall' | 'setup';
  /** The game being set up, or last played: its land lies behind the hall. */
  game: GameId;
  /** Today's content of each game that has been asked for, with the packs chosen for it. */
  contents: Partial<Record<GameId, unknown>>;
  /** The newest first. */
  saves: SaveEntry[];
  /** A game is on its way to the table. */
  opening: boolean;
}

export const useRooms = create<Rooms>(() => ({ room: 'hall', game: GAME_IDS[0], contents: {}, saves: [], opening: false }));

/** A campaign goes on after one of its matches has ended. */
export const goesOn = ({ outcome, campaign }: SaveSummary): boolean => !outcome || campaign?.status === 'going';

export async function listSaves(): Promise<void> {
  useRooms.setState({ saves: await request('saves', undefined) });
}

let editions = 0;

/** Gives a game the content for its next set-up, which starts afresh. */
export function setStock(game: GameId, { content, packs, packed }: Laid): void {
  useChosen.setState({ [game]: { packs, packed, edition: ++editions } });
  useRooms.setState(({ contents }) => ({ contents: { ...contents, [game]: content } }));
}

/** Loads all that a game's backdrop and set-up screen need. */
export async function prepare(game: GameId): Promise<void> {
  if (useRooms.getState().contents[game]) return;
  const [laid] = await Promise.all([layRemembered(game), loadScreen(game)]);
  if (!useRooms.getState().contents[game]) setStock(game, laid);
}

async function enter(room: Rooms['room'], game: GameId): Promise<void> {
  closeOverlays();
  closeWarnings();
  useRooms.setState({ room, game });
  if (usePlayback.getState().shown) await stopPlayback();
  await listSaves();
}

export const goToHall = (): Promise<void> => enter('hall', useRooms.getState().game);

export async function goToSetup(game = useRooms.getState().game): Promise<void> {
  await prepare(game);
  await enter('setup', game);
}

async function open(ask: () => Promise<Snapshot | null>): Promise<void> {
  if (useRooms.getState().opening) return;
  useRooms.setState({ opening: true });
  try {
    const snapshot = await ask();
    if (!snapshot) return;
    const { pace, noSecrets } = await loadScreen(snapshot.game);
    closeOverlays();
    closeWarnings();
    startPlayback(snapshot, pace, !noSecrets && !snapshot.update.replay);
    if (snapshot.warning) showWarning(snapshot.warning);
    useRooms.setState({ room: 'hall', game: snapshot.game });
  } finally {
    useRooms.setState({ opening: false });
  }
}

export const startGame = (game: GameId, players: Player[], options: unknown, campaign?: string): Promise<void> =>
  open(() =>
    request('start', { game, players, options: options as Request<'start'>['options'], campaign, packs: chosenPacks(game) }),
  );
export const learnGame = (game: GameId): Promise<void> => open(() => request('learn', game));
export const nextChapter = (): Promise<void> => open(() => request('nextChapter', undefined));
export const playAgain = (): Promise<void> => open(() => request('playAgain', undefined));
export const handOver = (controls: Player['control'][]): Promise<void> => open(() => request('handOver', controls));
export const loadGame = (id: string): Promise<void> => open(() => request('load', id));
export const watchGame = (id: string): Promise<void> => open(() => request('watch', id));
export const resumeGame = (): Promise<void> => open(() => request('resume', undefined));
