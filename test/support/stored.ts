import { playOut } from '#main/cli/playouts.ts';
import { beginCampaign, type Campaign, nextOptions } from '#main/engine/campaign.ts';
import { at } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import { newMatch } from '#main/storage/new-match.ts';
import { campaignOf, type Save } from '#main/storage/save.ts';
import type { GameId } from '#shared/game.ts';
import { arranged } from './arranged.ts';

/** The id of each game's campaign. */
export const CAMPAIGNS: Record<GameId, string> = {
  realm: 'saga',
  dungeon: 'embers-under-greyfell',
  arena: 'ladder',
  battle: 'war',
};

/** The computer plays every seat, to the end or for as many decisions in all. */
export function playOn(save: Save, stopAfter?: number): Save {
  const levels = save.players.map(() => 'normal' as const);
  playOut(save.match, levels, Random.seeded(save.match.record.seed), { stopAfter });
  return save;
}

export const matchOf = (save: Save, campaign: Campaign, seed: number): Save =>
  newMatch({ ...save, campaign, options: nextOptions(games[save.game].campaigns, save.content, campaign) }, seed);

/** A campaign whose first match is over, and has led on to its second chapter. */
export function betweenChapters(game: GameId): Save {
  const table = arranged({ game });
  const campaign = beginCampaign(games[game].campaigns, table.content, CAMPAIGNS[game], table.options);
  for (let seed = 1; seed <= 50; seed++) {
    const save = playOn(matchOf(table, campaign, seed));
    const standing = campaignOf(save);
    if (standing?.status === 'going' && standing.passed === 1) return save;
  }
  throw new Error(`nobody passed ${at(campaign.chapters, 0)}`);
}
