// What a save holds, once it is loaded.
import { Campaign } from '#main/engine/campaign/campaign.ts';
import type { CampaignRecord } from '#main/engine/campaign/record.ts';
import type { Match } from '#main/engine/match.ts';
import { games } from '#main/games/registry.ts';
import type { CampaignView } from '#shared/campaign/progress.ts';
import { type GameId, type GameTypes, isOutcome, type Seat } from '#shared/game.ts';
import type { Player } from '#shared/ipc.ts';
import type { Mark } from '#shared/marks.ts';
import type { PackAssets } from '#shared/pack.ts';
import { idFrom } from './file-id.ts';

/** What goes from one match of a campaign to the next. */
export interface Kept {
  name?: string;
  /** A named save, which play never changes: playing on from it makes a new game. */
  frozen?: boolean;
  /** The table, as a JPEG in a data address. */
  picture?: string;
  game: GameId;
  players: Player[];
  /** The id of the profile that began it. */
  profile?: string;
  /** By the id of each other profile that sat down to it: its seat. */
  guests?: Record<string, Seat>;
  content: unknown;
  packed?: PackAssets;
  /** With a match, it is the campaign as that match began. It is replaced, and never changed in place. */
  campaign?: CampaignRecord;
  /** What the campaign began from, for its code. One that was begun in format 1 has none. */
  origin?: { options: unknown; seed: number };
  /** Only in an exported campaign: the saves of its past matches by their ids, deflated, in base 64. */
  past?: Record<string, string>;
}

/** A match in progress, with all that it takes to make its rules again. */
export interface Save extends Kept {
  options: unknown;
  match: Match;
  /** Copies of the save have the same. The command line's games have none. */
  matchId?: string;
  marks?: Mark[];
  /** The date whose game of the day it is, as YYYY-MM-DD. */
  daily?: string;
  /** The step that a guided game has reached, while its lessons last. */
  tutorial?: number;
  /** By the id of each deck or army that was saved during this match on a shared screen: the seat whose secret it is. */
  secretLists?: Record<string, Seat>;
  /** In a save that is exported to report a defect: the next move, at which it showed. */
  failedMove?: GameTypes['action'][];
}

/** A campaign with no match on the table. */
export interface CampaignSave extends Kept {
  campaign: CampaignRecord;
  match?: undefined;
}

export type Stored = Save | CampaignSave;

export const computersAmong = (players: Player[]): Seat[] =>
  players.flatMap(({ control }, seat) => (control === 'person' ? [] : seat));

/** A save's campaign as the save holds it. */
export const resumed = ({ game, content, players, campaign }: Kept & { campaign: CampaignRecord }): Campaign =>
  new Campaign(games[game].campaigns, content, campaign, computersAmong(players));

/** Two copies of one save may be played to different ends, and each campaign keeps its own. */
export const pastIdOf = ({ matchId, match: { record } }: Save): string =>
  idFrom(JSON.stringify([matchId, record.seed, record.actions.length, record.random, record.conceded]));

/** A save's campaign as it stands now: with its match folded in, if that is over. */
export function campaignOf(save: Stored): Campaign | undefined {
  if (!save.campaign) return undefined;
  const campaign = resumed({ ...save, campaign: save.campaign });
  if (save.match && isOutcome(save.match.next)) {
    const { game, state, next } = save.match;
    campaign.finish({ state, outcome: next, round: game.summary(state).round, id: pastIdOf(save), marks: save.marks });
  }
  return campaign;
}

/** What the window is told of a campaign while one of its matches is on the table. */
export const campaignInMatch = ({ campaign, ...save }: Kept): CampaignView | undefined =>
  campaign && { ...resumed({ ...save, campaign }).view, actions: [] };
