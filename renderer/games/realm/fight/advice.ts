import { same } from '../../../../shared/game';
import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { RealmAdvice } from '../../../../shared/games/realm/advice';
import { i18next } from '../../../words';

const about = <Entry extends { action: RealmAction }>(entries: Entry[] | undefined, action: RealmAction | null) =>
  entries?.find((entry) => same(entry.action, action));

export const oddsOf = (advice: RealmAdvice | null, action: RealmAction) => about(advice?.odds, action)?.chance;

export const previewOf = (advice: RealmAdvice | null, action: RealmAction | null) => about(advice?.previews, action);

export function refusalOf(advice: RealmAdvice | null, action: RealmAction): string | undefined {
  const reason = about(advice?.refusals, action)?.reason;
  return reason && i18next.t(`realm:reasons.${reason}`);
}
