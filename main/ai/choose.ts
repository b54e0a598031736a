import type { BotLevel, Decision, Terms } from '../../shared/game';
import type { Game } from '../engine/game';
import type { Random } from '../engine/random';

/** A bot's choice. `imagined` gives the state as its seat may picture it; `random` does not need to look. */
export function choose<State, T extends Terms>(
  game: Game<State, T>,
  level: BotLevel,
  decision: Decision<T>,
  imagined: () => State,
  random: Random,
): T['action'] {
  return level === 'random' ? random.pick(decision.actions) : game.normal(imagined(), decision, random);
}
