import { i18next } from '#renderer/i18n.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { stakeName } from '../fight/stakes.ts';
import { seatName } from '../log/names.ts';
import { realmNow } from '../state.ts';

export const sayOfCompany = (key: string, values?: Record<string, unknown>): string =>
  i18next.t(`realm:company.${key}`, values ?? {});

/** How an action's button looks. With no `label` or `rules`, it is worded by its type. */
export interface Opening {
  icon: string | undefined;
  id?: string;
  rival?: number;
  context?: string;
  label?: string;
  rules?: string[];
  penalty?: string;
}

/** R41, R60, R63: the button for an action toward another hero. */
export function companyOpening(action: Extract<RealmAction, { type: 'challenge' | 'call' | 'follow' }>): Opening {
  const { view, viewer, content, options } = realmNow();
  const worded = (key: string, values?: Record<string, unknown>) => ({
    label: sayOfCompany(key, values),
    rules: [sayOfCompany(`${key}Tip`, values)],
  });
  if (action.type === 'call') return { icon: 'gi:hunting-horn', ...worded(view.call === viewer ? 'endCall' : 'call') };
  if (action.type === 'follow') {
    const { leader } = action;
    const key = view.heroes[viewer]?.follows === leader ? 'part' : 'follow';
    return { icon: 'gi:footsteps', rival: leader, ...worded(key, { name: seatName(leader) }) };
  }
  const { rival, stake } = action;
  const values = { name: seatName(rival), stake: stake && stakeName(stake), gold: content.rivalry?.forfeit };
  return { icon: 'gi:crossed-swords', rival, ...((stake || options.together) && worded(stake ? 'duel' : 'spar', values)) };
}
