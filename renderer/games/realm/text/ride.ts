import { i18next } from '#renderer/i18n.ts';
import type { Course, RealmView } from '#shared/games/realm/view.ts';
import { cardName } from './names.ts';

/** R68: the ride that the villain would make if the round ended now. */
export const rideIn = ({ courses }: RealmView): Course | undefined => courses.find(({ quarry }) => quarry !== undefined);

/** Whom it hunts, and what will come of its ride. */
export function rideText(view: RealmView): [whom: string, outcome: string] {
  const ride = rideIn(view);
  if (!ride) return [i18next.t('realm:ride.nobody'), i18next.t('realm:ride.waits')];
  const values = { hero: cardName(view.heroes[ride.quarry ?? 0]?.id ?? ''), pace: ride.pace, away: ride.hexes.length };
  return [i18next.t('realm:ride.quarry', values), i18next.t(`realm:ride.${ride.ends ?? 'short'}`, values)];
}
