import type { Amount, Condition } from '#shared/cards/terms.ts';
import { filterOf } from '#shared/cards/terms.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import { cardsAt, partsOf, type Task, takes, thresholdOf } from '#shared/games/dungeon/goal.ts';
import type { Tally } from '#shared/games/dungeon/view.ts';
import { adventureOf, endGame, type Play, type Position, questOf } from './play.ts';
import { isPresent } from './space.ts';

export const allFound = (position: Position): boolean => position.state.found === adventureOf(position).sites.length;

/** -1 until it is laid. */
export const tileNamed = ({ state }: Position, id: string | undefined): number => state.tiles.findIndex((tile) => tile.id === id);

/** The tile of the site found last or, before any is, the stairs. */
export const latestSite = (position: Position): number =>
  Math.max(0, tileNamed(position, adventureOf(position).sites[position.state.found - 1]?.tile));

/** D25. The exit opens once every site has been found. */
export function exitTile(position: Position): number | null {
  const { exit } = adventureOf(position);
  return exit !== undefined && allFound(position) ? tileNamed(position, exit) : null;
}

const holds = (position: Position, condition: Condition): boolean =>
  position.world.cards.holds(position, condition, questOf(position).scope);

/** The first task of one of these kinds that the goal still asks for. */
export function openTask<Kind extends Task['do']>(position: Position, ...kinds: Kind[]): (Task & { do: Kind }) | undefined {
  for (const task of questOf(position).tasks)
    if (kinds.includes(task.do as Kind) && !holds(position, task.until)) return task as Task & { do: Kind };
  return undefined;
}

/** D33. Whether the party has a use for new tiles. */
export const seeksTiles = (position: Position): boolean =>
  !allFound(position) || openTask(position, 'hunt', 'explore') !== undefined;

/** How far a condition has come, where that can be counted: up to a number, or through all who are to be gone. */
export function progressIn(position: Position, condition: Condition): { done: number; of: number } | undefined {
  const { world, state } = position;
  const { scope, adventure } = questOf(position);
  const threshold = thresholdOf(condition);
  if (threshold) return { done: Math.min(threshold.n, world.cards.amount(position, threshold.of, scope)), of: threshold.n };
  if (typeof condition === 'string' || condition.is !== 'none') return undefined;
  const left = world.cards.select(position, condition.of, scope).length;
  if (filterOf(condition.of).who === 'heroes') return { done: state.heroes.length - left, of: state.heroes.length };
  const wantedAt = (sites: Site[]) => cardsAt(sites).filter((card) => takes(condition.of, world.card(card))).length;
  const of = wantedAt(adventure.sites);
  return of > 0 ? { done: Math.max(0, wantedAt(adventure.sites.slice(0, state.found)) - left), of } : undefined;
}

/** Of all the parts of the goal that can be counted. */
export function progress(position: Position): { done: number; of: number } {
  const counted = partsOf(adventureOf(position).win).flatMap((part) => progressIn(position, part) ?? []);
  if (counted.length === 0) return { done: Number(position.state.outcome?.ending === 'won'), of: 1 };
  return counted.reduce((a, b) => ({ done: a.done + b.done, of: a.of + b.of }));
}

/** The counters that the party must watch besides its goal: those that a loss or the side goal compares with a number. */
export function tallies(position: Position): Tally[] {
  const { lose = [], sideGoal } = adventureOf(position);
  return [...lose.map((loss) => loss.if), sideGoal ?? []]
    .flat()
    .flatMap(partsOf)
    .flatMap((part) => {
      if (typeof part === 'string' || !('n' in part) || typeof part.of === 'number' || !('counter' in part.of)) return [];
      const amount = (of: Amount) => position.world.cards.amount(position, of, questOf(position).scope);
      return { counter: part.of.counter, done: amount(part.of), of: amount(part.n) + Number(part.is === 'moreThan') };
    });
}

/** D42. */
export function meetsSideGoal(position: Position): boolean {
  const { sideGoal } = adventureOf(position);
  return sideGoal !== undefined && holds(position, sideGoal);
}

/** D1. */
export function judge(play: Play): void {
  const { win, lose } = adventureOf(play);
  if (play.state.outcome) return;
  if (allFound(play) && holds(play, win)) {
    play.state.sideGoal = meetsSideGoal(play);
    endGame(play, 'won');
  } else if (!play.state.heroes.some(isPresent)) endGame(play, 'fled');
  else if (lose) for (const { if: condition, ending } of lose) if (holds(play, condition)) endGame(play, ending);
}
