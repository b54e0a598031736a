import { copy } from '#main/engine/copy.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { Play, Position } from '../rules/play.ts';

/** A copy to try actions on. Once its referee is sealed it has met chance or a hidden card, and nothing may be told of it. */
export const trialOf = ({ world, state }: Position): Play => ({
  world,
  state: copy(state),
  referee: new Referee(Random.seeded(1)),
});
