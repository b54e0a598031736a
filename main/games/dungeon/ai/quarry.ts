import type { Card } from '#shared/games/dungeon/cards.ts';
import { type Task, takes } from '#shared/games/dungeon/goal.ts';
import { type Position, questOf } from '../rules/play.ts';
import type { Foe } from '../rules/state.ts';

function isTaskAbout(position: Position, foe: Foe, kind: 'defeat' | 'hunt'): boolean {
  const { tasks, scope } = questOf(position);
  for (const task of tasks) if (task.do === kind && position.world.cards.matcher(task.of)(position, foe, scope)) return true;
  return false;
}

/** Whether the goal calls for this very foe's end. */
export const isQuarry = (position: Position, foe: Foe): boolean => isTaskAbout(position, foe, 'defeat');

/** Whether its end would bring the goal nearer. */
export const isWanted = (position: Position, foe: Foe): boolean => isQuarry(position, foe) || isTaskAbout(position, foe, 'hunt');

/** Whether it will be a quarry once it is found. */
export const willBeQuarry = (position: Position, card: Card): boolean =>
  questOf(position).tasks.some((task) => task.do === 'defeat' && takes(task.of, card));

export const hasTask = (position: Position, kind: Task['do']): boolean =>
  questOf(position).tasks.some((task) => task.do === kind);
