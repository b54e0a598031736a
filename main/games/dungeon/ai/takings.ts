import { sum } from '#main/engine/list.ts';
import { meetsSideGoal } from '../rules/goal.ts';
import type { Position } from '../rules/play.ts';
import { foeHp } from '../rules/stats.ts';
import { cardsToCome, isSideVillain } from './quarry.ts';
import { GOLD_LATER } from './reserve.ts';
import { rewardFor, SIDE_GOAL_WORTH } from './villains.ts';

/** A villain's reward comes only with its last HP, too late for a look-ahead, so each HP that it has left counts against the party. */
const SIDE_VILLAIN_HP = 1.5;

/** In HP: what a party plays for beside the win. That is its side goal, the villains that it may slay, and a campaign's wealth. */
export function takings(position: Position): number {
  const { world, state } = position;
  const unslain =
    sum(state.foes, (foe) => (isSideVillain(position, foe.card) && rewardFor(position, foe) > 0 ? foe.hp : 0)) +
    sum(cardsToCome(position), ({ id }) => (isSideVillain(position, id) ? foeHp(position, id) : 0));
  const priceOf = (card: string) => (world.traits(card).type === 'item' ? world.the(card, 'item').price : 0);
  const wealth = world.options.purse ? state.gold + sum(state.heroes, ({ cards }) => sum(cards, priceOf)) : 0;
  return (meetsSideGoal(position) ? SIDE_GOAL_WORTH : 0) + wealth / (2 * GOLD_LATER) - SIDE_VILLAIN_HP * unslain;
}
