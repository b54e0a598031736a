import { campaignChoice } from '#main/cli/play-campaign.ts';
import type { Beginning } from '#main/engine/campaign/begin.ts';
import { must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { afterMatch, newCampaign, travel } from '#main/storage/new-match.ts';
import type { CampaignSave, Save, Stored } from '#main/storage/stored.ts';
import type { GameId } from '#shared/game.ts';
import type { Player } from '#shared/ipc.ts';

/** The id of each game's first campaign. */
export const CAMPAIGNS: Record<GameId, string> = {
  realm: 'saga',
  dungeon: 'embers-under-greyfell',
  arena: 'ladder',
  battle: 'war',
};

export interface CampaignArrangement extends Partial<Omit<Beginning, 'options'>> {
  players?: Player['control'][];
  /** Laid over the options of the first scenario that suits the number of players. */
  options?: object;
  content?: unknown;
}

/** A campaign at its first node. */
export function begun(game: GameId, arrangement: CampaignArrangement = {}): CampaignSave {
  const { players: controls = ['person', 'normal'], content = builtInContent(game), options: given, ...beginning } = arrangement;
  const kit = games[game];
  const options = kit.optionsSchema.parse(Object.assign({}, kit.scenarios(content, controls.length)[0]?.options, given));
  const players = controls.map((control) => ({ name: '', control }));
  return newCampaign({ game, players, content }, { id: CAMPAIGNS[game], seed: 1, ...beginning, options });
}

/** The next match of a campaign, from a finished one or from between two. The computer makes the choices on the way. */
export function toMatch(from: Stored, random = Random.seeded(1)): Save {
  let save: Stored = from.match ? afterMatch(from) : from;
  while (!save.match) save = travel(save, must(campaignChoice(save, 'normal', random), 'match left in the campaign'));
  return save;
}
