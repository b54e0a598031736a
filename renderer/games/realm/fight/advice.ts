import { i18next } from '#renderer/i18n.ts';
import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';

const about = <Entry extends { action: RealmAction }>(entries: Entry[] | undefined, action: RealmAction | null) =>
  entries?.find((entry) => same(entry.action, action));

export const oddsOf = (advice: RealmAdvice | null, action: RealmAction) => about(advice?.odds, action)?.chance;

export const previewOf = (advice: RealmAdvice | null, action: RealmAction | null) => about(advice?.previews, action);

export function refusalOf(advice: RealmAdvice | null, action: RealmAction): string | undefined {
  const reason = about(advice?.refusals, action)?.reason;
  return reason && i18next.t(`realm:reasons.${reason}`);
}
