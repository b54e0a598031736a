import { type Decision, same } from '../../../../shared/game';
import type { RealmAction, RealmPrompt } from '../../../../shared/games/realm/actions';
import type { RealmAdvice } from '../../../../shared/games/realm/advice';
import type { Realm } from '../../../../shared/games/realm/terms';
import type { RealmView } from '../../../../shared/games/realm/view';
import { useHeld } from '../../../hud/held';
import { i18next } from '../../../words';
import { act, realmNow, useRealm } from '../state';

type Test = (action: RealmAction) => boolean;

/** What the viewer may choose. It stays as it was while a move is on its way. */
export interface Choices {
  /** Null when another seat is choosing. */
  prompt: RealmPrompt | null;
  actions: RealmAction[];
  advice: RealmAdvice | null;
  offered(action: RealmAction): boolean;
  odds(action: RealmAction): number | undefined;
  /** In words, why the first such action is refused. */
  refusal(test: Test): string | undefined;
}

export const useDecision = () => useHeld((held) => held.decision as Decision<Realm> | null);

export function useChoices(): Choices {
  const decision = useDecision();
  const advice = useHeld((held) => held.advice as RealmAdvice | null);
  const actions = decision?.actions ?? [];
  return {
    prompt: actions.length > 0 ? (decision?.prompt ?? null) : null,
    actions,
    advice,
    offered: (wanted) => actions.some((action) => same(action, wanted)),
    odds: (wanted) => advice?.odds.find(({ action }) => same(action, wanted))?.chance,
    refusal(test) {
      const refused = actions.length > 0 && advice?.refusals.find(({ action }) => test(action));
      return refused ? i18next.t(`realm:reasons.${refused.reason}`) : undefined;
    },
  };
}

/** Sends an action, if it is on offer at this very moment. */
export function choose(wanted: RealmAction): void {
  const action = realmNow().decision?.actions.find((each) => same(each, wanted));
  if (action) act(action);
}

/** The table with the event being shown already done, so that the panels change as it is told. */
export const useView = <Part>(select: (view: RealmView) => Part): Part =>
  useRealm(({ playing, view }) => select(playing?.view ?? view));
