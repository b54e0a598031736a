// D46.
import type { Decision, Seat } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { isAtWill } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { Order } from '#shared/orders.ts';
import { seeksTiles } from '../rules/goal.ts';
import { heroAt, layoutOf, type Position } from '../rules/play.ts';
import { isPresent } from '../rules/space.ts';
import { canDraw } from '../rules/tiles.ts';
import type { World } from '../rules/world.ts';
import { toBeside, toFrontier } from './errand.ts';
import { isDaily } from './reserve.ts';
import { isVillain } from './villains.ts';

const cardUsedBy = (action: DungeonAction): CardId | undefined =>
  action.type === 'attack' || action.type === 'use' ? action.card : undefined;

/** How many steps each square is from where the orders want a hero, if they want it anywhere. */
function strayingOf(position: Position, orders: Order[], people: Seat[]): ((square: Square) => number) | undefined {
  if (orders.includes('explore') && seeksTiles(position) && canDraw(position)) {
    const flood = toFrontier(position);
    return (square) => flood.stepsTo(square);
  }
  const leaders = people.flatMap((seat) => heroAt(position, seat).square ?? []);
  if (!orders.includes('stayClose') || leaders.length === 0) return undefined;
  const layout = layoutOf(position);
  const flood = toBeside(layout, leaders);
  return (square) => (leaders.some((leader) => layout.distance(tileOf(leader), tileOf(square)) <= 1) ? 0 : flood.stepsTo(square));
}

/** A hero goes only where it strays least, and does not stop while it could stray less. */
function keepingPlace(actions: DungeonAction[], from: Square, straying: (square: Square) => number): DungeonAction[] {
  const strays = (action: DungeonAction) => straying(action.type === 'square' ? action.square : from);
  const least = Math.min(...actions.map(strays));
  return actions.filter((action) => (action.type !== 'square' && action.type !== 'done') || strays(action) === least);
}

export function obeying(
  position: Position,
  { seat, prompt: { ask }, actions }: Decision<Dungeon>,
  orders: Order[],
  people: Seat[],
): DungeonAction[] {
  const hero = heroAt(position, seat);
  const saving = orders.includes('saveDailies') && !position.state.foes.some((foe) => isVillain(position, foe));
  const thrifty = actions.filter((action) => {
    const card = cardUsedBy(action);
    return !(saving && card && isDaily(position, card));
  });
  if ((ask !== 'hero' && ask !== 'shift') || !isPresent(hero)) return thrifty;
  const straying = strayingOf(position, orders, people);
  return straying ? keepingPlace(thrifty, hero.square, straying) : thrifty;
}

/** An item that stays ready costs nothing to use. */
export function askedFor(world: World, action: DungeonAction, orders: Order[]): CardId | undefined {
  const card = cardUsedBy(action);
  return orders.includes('askItems') && card && world.typeOf(card) === 'item' && !isAtWill(world.card(card)) ? card : undefined;
}
