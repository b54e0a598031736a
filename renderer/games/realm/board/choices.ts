import { useMemo } from 'react';
import type { Shown } from '#renderer/play/playback.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import type { DieFace, Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { setGoal } from '../goal/goal.ts';
import { act, realmNow, useRealm, useSelection } from '../state.ts';

const JOURNEY_ASKS: Ask[] = ['turn', 'move', 'freeMove', 'travel'];

/** The hexes on offer: every route, the shortest first; or with a die picked by hand, the steps that it pays for. */
function choicesOf({ decision, advice }: Pick<Shown<Realm>, 'decision' | 'advice'>, die?: DieFace): Route[] {
  const entries = decision?.actions.filter((action) => action.type === 'enter') ?? [];
  if (!die || !entries.length) return advice?.routes.toSorted((a, b) => a.path.length - b.path.length) ?? [];
  // A marker does its harm whichever way its hex is entered, so the safest route there meets that one alone.
  const harmAt = (hex: Hex) => advice?.routes.find((route) => route.hex === hex)?.harm;
  return entries
    .filter((action) => action.die === die)
    .map((action) => ({ hex: action.hex, path: [action.hex], dice: [die], actions: [action], harm: harmAt(action.hex) }));
}

export function useChoices(): Route[] {
  const decision = useRealm((shown) => shown.decision);
  const advice = useRealm((shown) => shown.advice);
  const die = useSelection((selection) => selection.die?.face);
  return useMemo(() => choicesOf({ decision, advice }, die), [decision, advice, die]);
}

/** A walk ends where it is told to, unless its dice are being spent by hand. */
const walkOf = ({ actions, canStop }: Route): RealmAction[] => (canStop ? [...actions, { type: 'done' }] : actions);

/** Whether a click on a hex that cannot be chosen makes it the goal. */
export const takesGoals = ({ decision }: Pick<Shown<Realm>, 'decision'>): boolean =>
  Boolean(decision?.actions.length) && JOURNEY_ASKS.some((ask) => ask === decision?.prompt.ask);

export function choose(hex: Hex | null): void {
  const route = choicesOf(realmNow(), useSelection.getState().die?.face).find((choice) => choice.hex === hex);
  if (route) act(...walkOf(route));
  else if (hex !== null && takesGoals(realmNow())) setGoal({ hex });
}

/** Where the deciding hero stands, and so where every path begins. */
export const useOrigin = (): Hex | null =>
  useRealm(({ view, decision }) => (decision && view.heroes[decision.seat]?.hex) ?? null);
