import { finishedRuns } from '#renderer/play/honours.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import type { Records } from '#shared/profile.ts';
import type { CampaignOutline, Repertoire } from '#shared/repertoire.ts';

export interface CampaignEntry {
  game: GameId;
  id: string;
  /** None for one whose pack is gone or switched off, which can be played on but not begun. */
  outline?: CampaignOutline;
  /** The newest save of each playing of it that is under way, the newest first. */
  runs: SaveSummary[];
}

const isLive = ({ frozen, copy }: SaveSummary) => !frozen && !copy;

/** A named save or a copy stands for its run only when the run has no save that play writes to. */
function runsOf(saves: SaveSummary[]): SaveSummary[] {
  const runs = new Map<string | undefined, SaveSummary>();
  for (const save of saves.filter(({ campaign }) => campaign)) {
    const known = runs.get(save.campaign?.run);
    if (!known || (isLive(save) && !isLive(known))) runs.set(save.campaign?.run, save);
  }
  return [...runs.values()].filter(({ campaign }) => campaign?.status === 'going');
}

/** Every campaign that can be begun or played on. Those under way come first, the last played at their head. */
export function campaignsOf(repertoire: Partial<Repertoire>, saves: SaveSummary[]): CampaignEntry[] {
  const entries = new Map<string, CampaignEntry>();
  function entryOf(game: GameId, id: string): CampaignEntry {
    const entry = entries.get(`${game} ${id}`) ?? { game, id, runs: [] };
    entries.set(`${game} ${id}`, entry);
    return entry;
  }
  for (const save of runsOf(saves)) entryOf(save.game, save.campaign?.id ?? '').runs.push(save);
  for (const game of GAME_IDS)
    for (const outline of repertoire[game]?.campaigns ?? []) entryOf(game, outline.id).outline = outline;
  return [...entries.values()];
}

export const isNew = ({ game, id, runs }: CampaignEntry, records: Records | undefined): boolean =>
  runs.length === 0 && finishedRuns(records?.games[game], id).length === 0;
