// D7. The places where a move may pause for something that is worth having.
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { edgeMask, SIDES, type Square } from '#shared/games/dungeon/squares.ts';
import { seeksTiles } from '../rules/goal.ts';
import { adventureOf, layoutOf, type Position, questOf } from '../rules/play.ts';
import { doorstep, type Present } from '../rules/space.ts';
import { canDraw } from '../rules/tiles.ts';
import { momentWorth } from './ground.ts';
import { furnishingWorth, servesGoal } from './worth.ts';

/** A furnishing that would give less is left for a hero who needs it more. */
export const LEAST_USE = 0.3;
const GOAL_WORTH = 3;
/** Of a hidden furnishing, after the door's traps and locks and the walk to it. */
const BEHIND_DOOR = 0.8;

/** D41. */
export const operationWorth = (position: Position, hero: Present, card: CardId): number =>
  furnishingWorth(position, hero, card) +
  momentWorth(position, hero.seat, 'operated', () => true) +
  (servesGoal(position, card) ? GOAL_WORTH : 0);

/** D41. What a tile laid behind a door is worth, beyond any other. A door may be locked, for which a race leaves no time. */
export function hiddenWorth(position: Position): number {
  const adventure = adventureOf(position);
  return adventure.doors && position.world.piles(adventure).hidden.length > 0 && !questOf(position).clock ? BEHIND_DOOR : 0;
}

/** Whether no tile has been laid beyond this tile's shut door. */
export function hidesEdge(position: Position, tile: number, doorway: number): boolean {
  const layout = layoutOf(position);
  return SIDES.some((side) => doorway & edgeMask(side) && !layout.isOpen(tile, side) && layout.beyond(tile, side) < 0);
}

/** D31. A hero whom a trap would fell leaves a door to another. */
export const maySpringTrap = ({ state }: Position, hero: Present): boolean =>
  hero.hp > 1 || state.heroes.every(({ hp, square }) => square === null || hp <= 1);

/** What a hero gains at each such square. */
export function stopsOf(position: Position, hero: Present): Map<Square, number> {
  const { world, state } = position;
  const layout = layoutOf(position);
  const stops = new Map<Square, number>();
  const note = (squares: Iterable<Square>, worth: number) => {
    if (worth >= LEAST_USE) for (const square of squares) stops.set(square, Math.max(worth, stops.get(square) ?? 0));
  };
  for (const { card, square, used } of state.furnishings) {
    if (used || (world.the(card, 'furnishing').takesAttack && state.turn.attacked)) continue;
    note([square, ...layout.neighbours(square)], operationWorth(position, hero, card));
  }
  for (const [tile, { door, doorway }] of state.tiles.entries())
    if (door === 'closed' && hidesEdge(position, tile, doorway) && canDraw(position) && seeksTiles(position))
      note(doorstep(position, tile), maySpringTrap(position, hero) ? hiddenWorth(position) : 0);
  return stops;
}
