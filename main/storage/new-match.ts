import { nextOptions } from '#main/engine/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { games } from '#main/games/registry.ts';
import { Fault } from '#shared/fault.ts';
import { isOutcome } from '#shared/game.ts';
import { passingOf } from '#shared/ipc.ts';
import { campaignOf, type Save } from './save.ts';

/** The save of a match that has just begun. */
export function newMatch(setup: Omit<Save, 'match'>, seed: number): Save {
  const { game, players, content, options } = setup;
  const rules = games[game].create(content, options);
  if (players.length !== rules.seats) throw new Fault('wrongSeats');
  return { ...setup, secretLists: undefined, match: Match.start(rules, seed, passingOf(players, rules)) };
}

/** The match that follows a campaign's finished one. A campaign keeps the content that it began with. */
export function nextMatch(save: Save, seed: number): Save {
  const campaign = campaignOf(save);
  if (!campaign || !isOutcome(save.match.next)) throw new Fault('noNextChapter');
  return newMatch({ ...save, campaign, options: nextOptions(games[save.game].campaigns, save.content, campaign) }, seed);
}
