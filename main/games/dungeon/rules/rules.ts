import { stepRunner } from '#main/engine/steps.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { attackSteps } from './attacks.ts';
import { encounterSteps } from './encounters.ts';
import { experienceSteps } from './experience.ts';
import { heroPhaseSteps } from './hero-phase.ts';
import { monsterSteps } from './monsters.ts';
import type { DungeonHandlers, Play, Position } from './play.ts';
import { reactionSteps } from './reactions.ts';
import type { Step } from './steps.ts';
import { treasureSteps } from './treasure.ts';
import { turnSteps } from './turn.ts';
import { verbSteps } from './verbs.ts';
import { cardSteps } from './vocabulary.ts';

export const handlers: DungeonHandlers<Step['step']> = {
  ...turnSteps,
  ...heroPhaseSteps,
  ...attackSteps,
  ...reactionSteps,
  ...monsterSteps,
  ...encounterSteps,
  ...verbSteps,
  ...cardSteps,
  ...experienceSteps,
  ...treasureSteps,
};

export const rules = stepRunner<Position, Play, Step, Dungeon>(handlers);
