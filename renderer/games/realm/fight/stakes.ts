import type { Card } from '#shared/games/realm/cards.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import { useLastStand, useLibrary } from '../state.ts';
import { cardName } from '../text/names.ts';
import { effectsText } from '../text/rules.ts';
import { say } from './wording.ts';

/** What the hero who began a fight gains by winning it and suffers by losing it, in words. */
interface Stakes {
  reward?: string;
  penalty?: string;
}

/** R38, R42 */
export function penaltyOf(foe: Card, lastStand: boolean): string | undefined {
  if (foe.type === 'villain' && lastStand) return say('penalty', { penalty: say('lastStand') });
  return foe.type === 'enemy' && foe.defeat.length > 0 ? say('penalty', { penalty: effectsText(foe.defeat) }) : undefined;
}

function rewardOf({ reward, sides }: FightView, foe: Card): string | undefined {
  if (reward.length === 0) return undefined;
  const words = effectsText(reward);
  return foe.type === 'hero'
    ? say('challengeReward', { name: cardName(sides[0].card), reward: words })
    : say('reward', { reward: words });
}

export const stakesOf = (fight: FightView, foe: Card, lastStand: boolean): Stakes => ({
  reward: rewardOf(fight, foe),
  penalty: penaltyOf(foe, lastStand),
});

export function useStakes(fight: FightView): Stakes {
  const foe = useLibrary().card(fight.sides[1].card);
  return stakesOf(fight, foe, useLastStand(fight.sides[0].seat));
}
