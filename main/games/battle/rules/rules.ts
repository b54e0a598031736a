import { stepRunner } from '#main/engine/steps.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { attackSteps } from './combat/attack.ts';
import { commitSteps } from './combat/commit.ts';
import { resolveSteps } from './combat/resolve.ts';
import { fallenSteps } from './fallen.ts';
import { loreSteps } from './lore.ts';
import { orderSteps } from './orders.ts';
import type { Play, Position } from './play.ts';
import { scoreSteps } from './score.ts';
import { deploySteps } from './setup/deploy.ts';
import { fieldSteps } from './setup/field.ts';
import { musterSteps } from './setup/muster.ts';
import type { Step } from './steps.ts';
import { turnSteps } from './turn.ts';
import { verbSteps } from './verbs.ts';
import { cards } from './vocabulary.ts';

export const rules = stepRunner<Position, Play, Step, Battle>({
  ...fieldSteps,
  ...musterSteps,
  ...deploySteps,
  ...turnSteps,
  ...scoreSteps,
  ...orderSteps,
  ...attackSteps,
  ...commitSteps,
  ...resolveSteps,
  ...fallenSteps,
  ...loreSteps,
  ...verbSteps,
  ...cards.steps,
});
