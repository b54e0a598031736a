import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { loadScreen } from '#renderer/games/registry.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { openMatchesWith } from '#renderer/play/campaign/travel.ts';
import { attempt, closeWarnings, showWarning } from '#renderer/play/notices.ts';
import { closeOverlays } from '#renderer/play/overlays.ts';
import { clearPlayback, startPlayback, stopPlayback, usePlayback } from '#renderer/play/playback.ts';
import { needRepertoire } from '#renderer/play/repertoire.ts';
import type { Navigation } from '#renderer/play/screen.ts';
import { useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Opened, Request, SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { type ChosenContent, rememberedContent } from './packs/content.ts';

/** What the window shows while no game is open. */
interface Shell {
  page: 'hall' | 'setup';
  /** The game being set up, or last played: its board is shown behind the hall. */
  game: GameId;
  /** The campaign being set up. With none, a single game is. */
  campaign?: string;
  /** Today's content of each game that has been asked for, with the packs chosen for it. */
  contents: Partial<Record<GameId, unknown>>;
  /** The newest first. */
  saves: SaveEntry[];
  /** A game is being opened. */
  opening: boolean;
}

export const useShell = create<Shell>(() => ({ page: 'hall', game: GAME_IDS[0], contents: {}, saves: [], opening: false }));

/** The match or the campaign's map that is on the table. */
export const onTable = () => usePlayback.getState().shown ?? useCampaign.getState().shown;

/** The id of the save that is being played, and not only watched. */
export function usePlayedId(): string | undefined {
  const match = usePlayback(({ shown }) => (shown?.replay ? undefined : shown?.id));
  const campaign = useCampaign(({ shown }) => shown?.id);
  return match ?? campaign;
}

export async function clearTable(): Promise<void> {
  const opened = onTable();
  useCampaign.setState({ shown: null });
  if (opened) await stopPlayback();
}

/** A campaign goes on after one of its matches has ended. */
export const goesOn = ({ outcome, campaign }: SaveSummary): boolean => (campaign ? campaign.status === 'going' : !outcome);

export async function listSaves(): Promise<void> {
  useShell.setState({ saves: await request('saves', undefined) });
}

/** The hall does not wait for a large library, whose rest is listed once the page is idle. */
export async function listFirstSaves(): Promise<void> {
  const { saves, whole } = await request('firstSaves', undefined);
  useShell.setState({ saves });
  if (!whole) requestIdleCallback(() => attempt(listSaves()), { timeout: 1000 });
}

let versions = 0;

/** Gives a game the content for its next set-up, which starts afresh. */
export function setContent(game: GameId, { content, packs, packed }: ChosenContent): void {
  useChosen.setState({ [game]: { packs, packed, version: ++versions } });
  useShell.setState(({ contents }) => ({ contents: { ...contents, [game]: content } }));
}

/** Loads all that a game's backdrop and set-up screen need. */
export async function prepare(game: GameId): Promise<void> {
  if (useShell.getState().contents[game]) return;
  const [chosen] = await Promise.all([rememberedContent(game), loadScreen(game)]);
  if (!useShell.getState().contents[game]) setContent(game, chosen);
}

async function enter(page: Shell['page'], game: GameId, campaign?: string): Promise<void> {
  closeOverlays();
  closeWarnings();
  useShell.setState({ page, game, campaign });
  await clearTable();
  await listSaves();
}

export const goToHall = (): Promise<void> => enter('hall', useShell.getState().game);

export async function goToSetup(game = useShell.getState().game, campaign?: string): Promise<void> {
  await Promise.all([prepare(game), needRepertoire()]);
  await enter('setup', game, campaign);
}

async function open(ask: () => Promise<Opened | null>): Promise<void> {
  if (useShell.getState().opening) return;
  useShell.setState({ opening: true });
  try {
    const snapshot = await ask();
    if (!snapshot) return;
    const { pace, noSecrets } = await loadScreen(snapshot.game);
    closeOverlays();
    closeWarnings();
    useCampaign.setState({ shown: 'update' in snapshot ? null : snapshot });
    if ('update' in snapshot) startPlayback(snapshot, pace, !noSecrets && !snapshot.update.replay);
    else clearPlayback();
    if (snapshot.warning) showWarning(snapshot.warning);
    useShell.setState({ page: 'hall', game: snapshot.game });
  } finally {
    useShell.setState({ opening: false });
  }
}

export const startGame = (wanted: Request<'start'>): Promise<void> => open(() => request('start', wanted));
export const learnGame = (game: GameId): Promise<void> => open(() => request('learn', game));
export const loadGame = (id: string): Promise<void> => open(() => request('load', id));
export const watchGame = (id: string): Promise<void> => open(() => request('watch', id));
export const resumeGame = (): Promise<void> => open(() => request('resume', undefined));

openMatchesWith(open);

export const navigation: Navigation = {
  toHall: () => attempt(goToHall()),
  playAgain: () => attempt(open(() => request('playAgain', undefined))),
  restart: () => open(() => request('restart', undefined)),
  concede: (seat) => open(() => request('concede', seat)),
  finish: () => open(() => request('finish', undefined)),
  toMap: () => attempt(open(() => request('toMap', undefined))),
  watch: (save) => attempt(watchGame(save)),
  watchPast: (save, match) => attempt(open(() => request('watchPast', { id: save, match }))),
  load: (save) => attempt(loadGame(save)),
  handOver: (controls) => attempt(open(() => request('handOver', controls))),
};
