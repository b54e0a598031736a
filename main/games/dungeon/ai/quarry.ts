import { remember } from '#main/engine/remember.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import type { Card } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { abilitiesOf, cardsAt, type Task, takes, tasksOf } from '#shared/games/dungeon/goal.ts';
import type { Effect } from '#shared/games/dungeon/language.ts';
import { adventureOf, type Position, questOf } from '../rules/play.ts';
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

/** What an adventure's card tells of the foes to come. */
interface Brief {
  /** What each event places, by its place after the abilities. */
  arrivals: { card: CardId; event: number }[];
  pursuers: CardId[];
  /** D42. */
  sideTasks: Task[];
}

function readBrief(adventure: Adventure): Brief {
  const placed = abilitiesOf(adventure).flatMap((ability, event) =>
    effectsIn('effects' in ability ? (ability.effects as Effect[] | undefined) : []).flatMap(({ effect }) =>
      effect.do === 'place' ? { ...effect, event } : [],
    ),
  );
  const { sideGoal, abilities = [] } = adventure;
  return {
    arrivals: placed.filter(({ event }) => event >= abilities.length),
    pursuers: placed.filter(({ at }) => at === 'stairs').map(({ card }) => card),
    sideTasks: sideGoal ? tasksOf({ ...adventure, win: sideGoal }) : [],
  };
}

const briefs = new WeakMap<Adventure, Brief>();

function briefOf(position: Position): Brief {
  const adventure = adventureOf(position);
  return briefs.get(adventure) ?? remember(briefs, adventure, readBrief(adventure));
}

/** Whether it comes down the stairs after the party. */
export const isPursuer = (position: Position, card: CardId): boolean => briefOf(position).pursuers.includes(card);

/** Whether it is a villain that the party may fight or leave. */
export function isSideVillain(position: Position, id: CardId): boolean {
  const card = position.world.card(id);
  return card.type === 'villain' && !willBeQuarry(position, card) && !isPursuer(position, id);
}

/** D42. Whether the side goal calls for this foe's end. */
export const isSideQuarry = (position: Position, foe: Foe): boolean =>
  briefOf(position).sideTasks.some(
    (task) =>
      (task.do === 'defeat' || task.do === 'hunt') &&
      position.world.cards.matcher(task.of)(position, foe, questOf(position).scope),
  );

/** What waits at the sites not yet found, and in the events that have not happened. */
export function cardsToCome(position: Position): Card[] {
  const { world, state } = position;
  const ids = cardsAt(adventureOf(position).sites.slice(state.found));
  for (const { card, event } of briefOf(position).arrivals) if (!state.happened.includes(event)) ids.push(card);
  return ids.map(world.card);
}

/** D3. How many more tiles the last site may take, by the adventure's card. */
export function tilesToCome(position: Position): number {
  const { found, drawn } = position.state;
  const { sites } = adventureOf(position);
  return found < sites.length ? Math.max(1, (sites.at(-1)?.depth[1] ?? 0) - drawn) : 0;
}
