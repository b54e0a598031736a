import { randomUUID } from 'node:crypto';
import { Match } from '#main/engine/match.ts';
import { Tutor, tutorialSchema } from '#main/engine/tutorial.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import type { Save } from '#main/storage/stored.ts';
import type { GameId } from '#shared/game.ts';
import { passingOf } from '#shared/ipc.ts';
import { followPreferences, usualAsking } from './unasked.ts';

const tutorialOf = (game: GameId) => tutorialSchema.parse(games[game].tutorial);

/** A game's guided first game, at its first lesson. */
export function tutorialGame(game: GameId): Save {
  const { seed, deal, steps, ...setup } = tutorialOf(game);
  const kit = games[game];
  const content = builtInContent(game);
  const options = kit.optionsSchema.parse(setup.options);
  const players = setup.players.map((control) => ({ name: '', control }));
  const rules = kit.create(content, options);
  const match = Match.start(rules, seed, passingOf(players, rules), deal);
  followPreferences({ match, players }, usualAsking);
  const tutor = new Tutor(steps, match);
  tutor.playOn();
  return { game, players, content, options, match, matchId: randomUUID(), marks: ['guided'], tutorial: tutor.step };
}

export const tutorOf = ({ game, match, tutorial }: Save): Tutor | undefined =>
  tutorial === undefined ? undefined : new Tutor(tutorialOf(game).steps, match, tutorial);
