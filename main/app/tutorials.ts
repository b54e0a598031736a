import type { GameId } from '../../shared/game';
import { passingOf } from '../../shared/ipc';
import { Match } from '../engine/match';
import { Tutor, tutorialSchema } from '../engine/tutorial';
import { builtInContent, games } from '../games/registry';
import type { Save } from '../storage/save';

const tutorialOf = (game: GameId) => tutorialSchema.parse(games[game].tutorial);

/** A game's guided first game, at its first lesson. */
export function tutorialGame(game: GameId): Save {
  const { seed, deal, steps, ...table } = tutorialOf(game);
  const kit = games[game];
  const content = builtInContent(game);
  const options = kit.optionsSchema.parse(table.options);
  const players = table.players.map((control) => ({ name: '', control }));
  const match = Match.start(kit.create(content, options), seed, passingOf(players), deal);
  const tutor = new Tutor(steps, match);
  tutor.playOn();
  return { game, players, content, options, match, tutorial: tutor.step };
}

export const tutorOf = ({ game, match, tutorial }: Save): Tutor | undefined =>
  tutorial === undefined ? undefined : new Tutor(tutorialOf(game).steps, match, tutorial);
