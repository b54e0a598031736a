import { useEffect } from 'react';
import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { consult } from '#renderer/play/hints.ts';
import { deputise, usePlayback } from '#renderer/play/playback.ts';
import type { Journey } from '#shared/games/realm/advice.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { showWay } from '../panels/pointing.ts';
import { realmNow, useRealm } from '../state.ts';
import { type Goal, hexesOf, isNew, reviewGoal, useGoal } from './goal.ts';
import { errands, placesOf } from './places.ts';

type Journeys = (Journey | null)[];

/** What the rules last said, and for whom and what. */
interface Known {
  toGoal?: { goal: Goal; decision: unknown; journey: Journey | null };
  toCards?: { viewer: number; journeys: Map<CardId, Journey | null> };
}

const useKnown = create<Known>(() => ({}));

/** At each of the viewer's prompts outside a fight, asks the rules for the way to its goal and to each of its errands. */
export function useJourneyPlanning(): void {
  const goal = useGoal();
  const decision = useRealm(({ decision, view }) => (decision?.actions.length && !view.fight ? decision : null));
  useEffect(() => () => useKnown.setState({}, true), []);
  useEffect(() => usePlayback.subscribe(({ shown }) => shown?.game === 'realm' && reviewGoal()), []);
  useEffect(() => {
    if (!decision || !goal) return;
    void consult<Journeys>([hexesOf(goal)]).then((found) => {
      if (!found) return;
      const [journey = null] = found;
      useKnown.setState({ toGoal: { goal, decision, journey } });
      if (journey && isNew(goal)) showWay(journey.path);
    });
  }, [decision, goal]);
  useEffect(() => {
    if (decision?.prompt.ask !== 'turn') return;
    const cards = errands();
    void consult<Journeys>(cards.map(placesOf)).then((found) => {
      const journeys = new Map(cards.map((card, index) => [card, found?.[index] ?? null]));
      if (found) useKnown.setState({ toCards: { viewer: decision.seat, journeys } });
    });
  }, [decision]);
}

/** The way to the goal as last worked out; null where there is none. It is `current` until the hero moves or the dice roll. */
export function useJourney(): { journey: Journey | null | undefined; current: Journey | undefined } {
  const goal = useGoal();
  const known = useKnown(({ toGoal }) => (toGoal?.goal === goal ? toGoal : undefined));
  const isCurrent = useRealm(({ decision }) => decision === known?.decision);
  return { journey: known?.journey, current: (isCurrent && known?.journey) || undefined };
}

export function useJourneyTo(card: CardId): Journey | null | undefined {
  const viewer = useRealm((shown) => shown.viewer);
  return useKnown(({ toCards }) => (toCards?.viewer === viewer ? toCards.journeys.get(card) : undefined));
}

/** The whole actions that a journey is likely to take. */
export const likelyActions = ({ actions }: Journey): number => Math.round(actions);

/** Moves toward a goal until the hero is there, the turn is over, or there is a choice for the player. */
export function headFor(goal: Goal): void {
  const { view: before, viewer, lesson: taught } = realmNow();
  const question = [hexesOf(goal)];
  deputise<Realm>({
    choose: async ({ serial }) => ((await request('consult', { serial, question })) as Journeys)[0]?.onward,
    isDone: ({ view, lesson }) => view.round !== before.round || view.turn?.seat !== viewer || lesson?.number !== taught?.number,
  });
}
