import type { Dungeon } from '../../../shared/games/dungeon/terms';
import { stepRunner } from '../../engine/steps';
import { attackSteps } from './attacks';
import { effectHandlers } from './effects';
import { encounterSteps } from './encounters';
import { experienceSteps } from './experience';
import { heroPhaseSteps } from './hero-phase';
import { monsterSteps } from './monsters';
import type { Play, Reading } from './play';
import { reactionSteps } from './reactions';
import type { Step } from './steps';
import { treasureSteps } from './treasure';
import { turnSteps } from './turn';

export const rules = stepRunner<Reading, Play, Step, Dungeon>({
  ...turnSteps,
  ...heroPhaseSteps,
  ...attackSteps,
  ...reactionSteps,
  ...monsterSteps,
  ...encounterSteps,
  ...effectHandlers,
  ...experienceSteps,
  ...treasureSteps,
});
