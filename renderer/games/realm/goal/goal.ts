import { z } from 'zod';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { i18next } from '#renderer/i18n.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { hexName } from '../board/hexText.ts';
import { libraryOf, realmNow, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import { errands, placesOf } from './places.ts';

const goalSchema = z.union([z.object({ hex: z.int().nonnegative() }), z.object({ card: z.string() })]);
/** Where a player means to go. The rules know nothing of it. */
export type Goal = z.infer<typeof goalSchema>;

const keptSchema = z.object({ goals: z.record(z.string(), goalSchema) }).catch({ goals: {} });
/** The goals of games that were left unfinished are dropped, the oldest first. */
const MOST_KEPT = 40;

/** By game and seat. They outlast the window. */
const useGoals = create(
  persist<z.infer<typeof keptSchema>>(() => ({ goals: {} }), { name: 'realm-goals', merge: (kept) => keptSchema.parse(kept) }),
);

const ownKey = (): string => `${realmNow().id} ${realmNow().viewer}`;

export const hexesOf = (goal: Goal): Hex[] => ('hex' in goal ? [goal.hex] : placesOf(goal.card));

export function goalName(goal: Goal): string {
  if ('card' in goal) return cardName(goal.card);
  const cell = libraryOf(realmNow()).board.cell(goal.hex);
  return cell.gem && !cell.site ? i18next.t(`realm:journey.gem.${cell.gem}`) : hexName(cell);
}

/** Whether the viewer's hero has yet to get there, and still has cause to. */
function isAhead(goal: Goal): boolean {
  const shown = realmNow();
  const here = shown.view.heroes[shown.viewer]?.hex ?? null;
  const exists = 'hex' in goal ? goal.hex < libraryOf(shown).board.cells.length : errands().includes(goal.card);
  return here !== null && exists && !shown.replay && !shown.outcome && !hexesOf(goal).includes(here);
}

let latest: Goal | null = null;

/** Whether the player has just chosen it, and it was not kept from an earlier turn or sitting. It is true once. */
export function isNew(goal: Goal): boolean {
  const was = latest;
  latest = null;
  return was === goal;
}

/** A goal that the hero stands on clears the one before it, as null does. The camera turns to a way that is to be `shown`. */
export function setGoal(goal: Goal | null, { shown = true } = {}): void {
  latest = shown ? goal : null;
  const key = ownKey();
  const others = Object.entries(useGoals.getState().goals).filter(([each]) => each !== key);
  useGoals.setState({ goals: Object.fromEntries(goal && isAhead(goal) ? [...others.slice(-MOST_KEPT), [key, goal]] : others) });
}

/** Forgets a goal that has been reached, or it would come back when the hero left it. */
export function reviewGoal(): void {
  const goal = useGoals.getState().goals[ownKey()];
  if (goal && !isAhead(goal)) setGoal(null);
}

/** The viewer's goal. It is hidden from rivals as the hand is. */
export function useGoal(): Goal | undefined {
  const key = useRealm(ownKey);
  const goal = useGoals(({ goals }) => goals[key]);
  return useRealm(({ view, viewer }) => (goal && view.heroes[viewer]?.hand && isAhead(goal) ? goal : undefined));
}
