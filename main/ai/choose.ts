import type { BotLevel, Decision, Terms } from '../../shared/game';
import type { Game } from '../engine/game';
import { best } from '../engine/list';
import type { Random } from '../engine/random';
import type { Move } from '../engine/wits';
import { type Budget, search } from './search';

const GRAINS = 1024;

/** `easy` thinks of the same moves as `normal`, and misjudges each. */
function misjudged<State, T extends Terms>(game: Game<State, T>, state: State, decision: Decision<T>, random: Random): Move<T> {
  const { candidates } = game.wits.shortlist(state, decision, random);
  return best(candidates, ({ worth }) => worth + (game.wits.blur * random.below(GRAINS)) / GRAINS).move;
}

/**
 * A bot's move and, from `hard`, its next best ones. `imagined` gives the state as its seat may picture it; `random` does
 * not need to look.
 */
export function choose<State, T extends Terms>(
  game: Game<State, T>,
  level: BotLevel,
  decision: Decision<T>,
  imagined: () => State,
  random: Random,
  budget: Budget,
): Move<T>[] {
  switch (level) {
    case 'random':
      return [[random.pick(decision.actions)]];
    case 'easy':
      return [misjudged(game, imagined(), decision, random)];
    case 'normal':
      return [[game.normal(imagined(), decision, random)]];
    case 'hard':
      return search(game, imagined(), decision, random, budget).moves;
  }
}
