import type { Decision } from '#shared/game.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { cardInPlay, mayOrder } from '../rules/orders.ts';
import { type Position, turnOf } from '../rules/play.ts';
import { unitOf } from '../rules/units.ts';

/** How many more units the card in play can order, and whether those are all that it could pick from. */
export function ordersLeft(position: Position, { actions }: Decision<Battle>): { count: number; forAll: boolean } {
  const orders = actions.filter((action) => action.type === 'order');
  const { named } = turnOf(position);
  const more: number[] = [];
  for (const { unit } of orders)
    if (mayOrder(position, cardInPlay(position), [...named, ...more], unitOf(position, unit))) more.push(unit);
  return { count: more.length, forAll: more.length === orders.length };
}
