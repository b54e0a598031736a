import { campaignChoice } from '#main/cli/play-campaign.ts';
import type { Beginning } from '#main/engine/campaign/begin.ts';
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

/** A campaign at its next match or its end, from a finished match or from between two. The computer makes the choices on the way. */
export function onward(from: Stored, random: Random): Stored {
  let save: Stored = from.match ? afterMatch(from) : from;
  while (!save.match) {
    const choice = campaignChoice(save, 'normal', random);
    if (!choice) break;
    save = travel(save, choice);
  }
  return save;
}

export function toMatch(from: Stored, random = Random.seeded(1)): Save {
  const save = onward(from, random);
  if (!save.match) throw new Error('the campaign has no match left');
  return save;
}
