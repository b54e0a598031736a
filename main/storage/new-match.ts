import { Fault } from '../../shared/fault';
import { isOutcome } from '../../shared/game';
import { passingOf } from '../../shared/ipc';
import { nextOptions } from '../engine/campaign';
import { Match } from '../engine/match';
import { games } from '../games/registry';
import { campaignOf, type Save } from './save';

/** The save of a match that has just begun. */
export function newMatch(table: Omit<Save, 'match'>, seed: number): Save {
  const { game, players, content, options } = table;
  const rules = games[game].create(content, options);
  if (players.length !== rules.seats) throw new Fault('wrongSeats');
  return { ...table, secretLists: undefined, match: Match.start(rules, seed, passingOf(players)) };
}

/** The match that follows a campaign's finished one. A campaign keeps the content that it began with. */
export function nextMatch(save: Save, seed: number): Save {
  const campaign = campaignOf(save);
  if (!campaign || !isOutcome(save.match.next)) throw new Fault('noNextChapter');
  return newMatch({ ...save, campaign, options: nextOptions(games[save.game].campaigns, save.content, campaign) }, seed);
}
