import { i18next } from '#renderer/i18n.ts';
import { same } from '#shared/game.ts';
import type { RealmAction, RealmPrompt } from '#shared/games/realm/actions.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';
import { act, realmNow, useAdvice, useDecision } from '../state.ts';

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

export function useChoices(): Choices {
  const decision = useDecision();
  const advice = useAdvice();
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
