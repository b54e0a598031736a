import type { Game } from '#main/engine/game.ts';
import type { Move } from '#main/engine/heuristics.ts';
import { best } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { BotLevel, Decision, GameTypes } from '#shared/game.ts';
import { type Budget, search } from './search.ts';

const GRAINS = 1024;

/** `easy` thinks of the same moves as `normal`, and misjudges each. */
function misjudged<State, T extends GameTypes>(
  game: Game<State, T>,
  state: State,
  decision: Decision<T>,
  random: Random,
): Move<T> {
  const { candidates } = game.heuristics.shortlist(state, decision, random);
  return best(candidates, ({ worth }) => worth + (game.heuristics.noise * random.below(GRAINS)) / GRAINS).move;
}

/**
 * A bot's move and, from `hard`, its next best ones. `determinized` gives the state as its seat may picture it; `random` does
 * not need to look.
 */
export function choose<State, T extends GameTypes>(
  game: Game<State, T>,
  level: BotLevel,
  decision: Decision<T>,
  determinized: () => State,
  random: Random,
  budget: Budget,
): Move<T>[] {
  switch (level) {
    case 'random':
      return [[random.pick(decision.actions)]];
    case 'easy':
      return [misjudged(game, determinized(), decision, random)];
    case 'normal':
      return [[game.normal(determinized(), decision, random)]];
    case 'hard':
      return search(game, determinized(), decision, random, budget).moves;
  }
}
