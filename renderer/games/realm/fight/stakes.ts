import type { Stake } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import { type Downfall, useDownfall, useLibrary } from '../state.ts';
import { cardName } from '../text/names.ts';
import { effectsText } from '../text/rules.ts';
import { spoilsText } from '../text/spoils.ts';
import { say } from './wording.ts';

/** What the hero who began a fight gains by winning it and suffers by losing it, in words. */
interface Stakes {
  reward?: string;
  penalty?: string;
}

/** R38, R42 */
export function penaltyOf(foe: Card, downfall: Downfall): string | undefined {
  if (foe.type === 'villain' && downfall) {
    const penalty =
      downfall === 'lastStand' ? say('lastStand') : say('rout', { cost: downfall.length > 0 ? effectsText(downfall) : '' });
    return say('penalty', { penalty });
  }
  return foe.type === 'enemy' && foe.defeat.length > 0 ? say('penalty', { penalty: effectsText(foe.defeat) }) : undefined;
}

/** R63 */
export const stakeName = (stake: Stake): string => ('card' in stake ? cardName(stake.card) : say(`stake.${stake.boon}`));

function rewardOf({ reward, sides, stake }: FightView, foe: Card): string | undefined {
  if (stake) return say('stake.is', { stake: stakeName(stake) });
  if (reward.length === 0) return undefined;
  const words = foe.type === 'enemy' ? spoilsText(foe, reward) : effectsText(reward);
  return foe.type === 'hero'
    ? say('challengeReward', { name: cardName(sides[0].card), reward: words })
    : say('reward', { reward: words });
}

export const stakesOf = (fight: FightView, foe: Card, downfall: Downfall): Stakes => ({
  reward: rewardOf(fight, foe),
  penalty: penaltyOf(foe, downfall),
});

export function useStakes(fight: FightView): Stakes {
  const foe = useLibrary().card(fight.sides[1].card);
  return stakesOf(fight, foe, useDownfall(fight.sides[0].seat));
}
