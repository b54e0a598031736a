import { stepRunner } from '#main/engine/steps.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { adventureSteps } from './adventure.ts';
import { assaultSteps } from './assault.ts';
import { assetSteps } from './assets.ts';
import { barterSteps } from './barter.ts';
import { damageSteps } from './combat/damage.ts';
import { combatEffectSteps } from './combat/effects.ts';
import { frontSteps } from './combat/front.ts';
import { roundSteps } from './combat/round.ts';
import { diceSteps } from './dice.ts';
import { ferrySteps } from './ferries.ts';
import { heirloomSteps } from './heirlooms.ts';
import { huntSteps } from './hunt.ts';
import { marchSteps } from './marches.ts';
import { marketSteps } from './market.ts';
import { movementSteps } from './movement.ts';
import { partySteps } from './party.ts';
import type { Play, Position } from './play.ts';
import { questSteps } from './quests.ts';
import { restSteps } from './rest.ts';
import { routSteps } from './rout.ts';
import { setupSteps } from './setup.ts';
import { skillSteps } from './skills.ts';
import type { Step } from './steps.ts';
import { testSteps } from './tests.ts';
import { timeSteps } from './time.ts';
import { trophySteps } from './trophies.ts';
import { turnSteps } from './turn.ts';
import { watch } from './villain.ts';
import { cards } from './vocabulary.ts';

export const rules = stepRunner<Position, Play, Step, Realm>(
  {
    ...setupSteps,
    ...heirloomSteps,
    ...timeSteps,
    ...turnSteps,
    ...diceSteps,
    ...movementSteps,
    ...ferrySteps,
    ...restSteps,
    ...routSteps,
    ...assaultSteps,
    ...marchSteps,
    ...huntSteps,
    ...skillSteps,
    ...trophySteps,
    ...assetSteps,
    ...marketSteps,
    ...barterSteps,
    ...testSteps,
    ...adventureSteps,
    ...questSteps,
    ...cards.steps,
    ...partySteps,
    ...frontSteps,
    ...roundSteps,
    ...damageSteps,
    ...combatEffectSteps,
  },
  watch,
);
