import type { Realm } from '../../../shared/games/realm/terms';
import { stepRunner } from '../../engine/steps';
import { adventureSteps } from './adventure';
import { assetSteps } from './assets';
import { barterSteps } from './barter';
import { damageSteps } from './combat/damage';
import { combatEffectSteps } from './combat/effects';
import { roundSteps } from './combat/round';
import { diceSteps } from './dice';
import { effectHandlers } from './effects';
import { heirloomSteps } from './heirlooms';
import { marketSteps } from './market';
import { movementSteps } from './movement';
import type { Play, Reading } from './play';
import { questSteps } from './quests';
import { restSteps } from './rest';
import { setupSteps } from './setup';
import { skillSteps } from './skills';
import type { Step } from './steps';
import { testSteps } from './tests';
import { timeSteps } from './time';
import { triggerSteps } from './triggers';
import { trophySteps } from './trophies';
import { turnSteps } from './turn';
import { zombieSteps } from './zombies';

export const rules = stepRunner<Reading, Play, Step, Realm>({
  ...setupSteps,
  ...heirloomSteps,
  ...timeSteps,
  ...turnSteps,
  ...diceSteps,
  ...movementSteps,
  ...restSteps,
  ...skillSteps,
  ...trophySteps,
  ...assetSteps,
  ...marketSteps,
  ...barterSteps,
  ...testSteps,
  ...adventureSteps,
  ...questSteps,
  ...zombieSteps,
  ...triggerSteps,
  ...effectHandlers,
  ...roundSteps,
  ...damageSteps,
  ...combatEffectSteps,
});
