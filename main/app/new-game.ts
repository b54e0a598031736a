import { builtInContent, games } from '#main/games/registry.ts';
import { newCampaign, newMatch } from '#main/storage/new-match.ts';
import type { Stored } from '#main/storage/stored.ts';
import { Fault } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import type { Player, Request } from '#shared/ipc.ts';
import type { CombinedContent } from '#shared/pack.ts';
import { type TwistContent, withTrial } from '#shared/twists.ts';

export type StartRequest = Omit<Request<'start'>, 'options'> & { options: unknown };

/** The seats that a trial is laid on: the people's, or else the first. */
export function playerSide(players: Player[]): Seat[] {
  const people = players.flatMap(({ control }, seat) => (control === 'person' ? seat : []));
  return people.length > 0 ? people : [0];
}

/** The save of the match or the campaign that a set-up asks for. */
export function newGame(wanted: StartRequest, seed: number, combined?: CombinedContent): Stored {
  const { game, campaign: id, difficulty, oneLife, trial = 0, daily } = wanted;
  const players = wanted.players.map(({ wasPerson: _, ...player }) => player);
  const { optionsSchema, checkSetup } = games[game];
  const { content, packed } = combined ?? { content: builtInContent(game) };
  const parsed = optionsSchema.safeParse(wanted.options);
  if (!parsed.success) throw new Fault('badOptions');
  checkSetup?.(content, parsed.data);
  const setup = { game, players, content, packed };
  if (id !== undefined) return newCampaign(setup, { id, seed, options: parsed.data, difficulty, oneLife });
  const { trials = [] } = content as Partial<TwistContent>;
  if (trial > trials.length) throw new Fault('badOptions');
  return { ...newMatch({ ...setup, options: withTrial(trials, parsed.data, trial, playerSide(players)) }, seed), daily };
}
