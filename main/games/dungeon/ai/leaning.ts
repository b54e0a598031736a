import type { Condition } from '#shared/cards/terms.ts';
import { type Position, questOf } from '../rules/play.ts';
import { mentions } from './mentions.ts';

/** 1 if a counter's change brings a condition nearer to being as it is `wanted`, -1 if it takes it further, and else 0. */
export function leaning(
  position: Position,
  condition: Condition | undefined,
  counter: string,
  change: number,
  wanted = true,
): number {
  if (typeof condition !== 'object' || !mentions(condition, counter)) return 0;
  if (condition.is === 'not') return leaning(position, condition.of, counter, change, !wanted);
  if (condition.is === 'and' || condition.is === 'or')
    return Math.sign(condition.of.reduce((total, part) => total + leaning(position, part, counter, change, wanted), 0));
  const rising = condition.is !== 'atMost' && condition.is !== 'lessThan';
  if ((change > 0 === rising) !== wanted) return -1;
  // More of what is already enough gains nothing.
  return wanted && position.world.cards.holds(position, condition, questOf(position).scope) ? 0 : 1;
}
