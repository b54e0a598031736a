import type { Battle } from '../../../shared/games/battle/terms';
import { stepRunner } from '../../engine/steps';
import { attackSteps } from './combat/attack';
import { commitSteps } from './combat/commit';
import { resolveSteps } from './combat/resolve';
import { effectSteps } from './effects';
import { fallenSteps } from './fallen';
import { loreSteps } from './lore';
import { orderSteps } from './orders';
import type { Play, Reading } from './play';
import { deploySteps } from './setup/deploy';
import { fieldSteps } from './setup/field';
import { musterSteps } from './setup/muster';
import type { Step } from './steps';
import { turnSteps } from './turn';

export const rules = stepRunner<Reading, Play, Step, Battle>({
  ...fieldSteps,
  ...musterSteps,
  ...deploySteps,
  ...turnSteps,
  ...orderSteps,
  ...attackSteps,
  ...commitSteps,
  ...resolveSteps,
  ...fallenSteps,
  ...loreSteps,
  ...effectSteps,
});
