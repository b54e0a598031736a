import type { Arena } from '../../../shared/games/arena/terms';
import { stepRunner } from '../../engine/steps';
import { activationSteps } from './activation';
import { attackSteps } from './attack';
import { effectSteps } from './effects';
import { review } from './goals';
import { handSteps } from './hand';
import type { Play, Reading } from './play';
import { powerSteps } from './powers';
import { prizeSteps } from './prizes';
import { roundSteps } from './round';
import { setupSteps } from './setup';
import type { Step } from './steps';

export const rules = stepRunner<Reading, Play, Step, Arena>(
  {
    ...prizeSteps,
    ...setupSteps,
    ...roundSteps,
    ...activationSteps,
    ...attackSteps,
    ...handSteps,
    ...powerSteps,
    ...effectSteps,
  },
  review,
);
