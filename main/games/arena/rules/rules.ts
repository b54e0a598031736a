import { stepRunner } from '#main/engine/steps.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { activationSteps } from './activation.ts';
import { attackSteps } from './attack.ts';
import { review } from './goals.ts';
import { handSteps } from './hand.ts';
import type { Play, Position } from './play.ts';
import { powerSteps } from './powers.ts';
import { prizeSteps } from './prizes.ts';
import { roundSteps } from './round.ts';
import { setupSteps } from './setup.ts';
import type { Step } from './steps.ts';
import { verbSteps } from './verbs.ts';
import { cards } from './vocabulary.ts';

export const rules = stepRunner<Position, Play, Step, Arena>(
  {
    ...prizeSteps,
    ...setupSteps,
    ...roundSteps,
    ...activationSteps,
    ...attackSteps,
    ...handSteps,
    ...powerSteps,
    ...verbSteps,
    ...cards.steps,
  },
  review,
);
