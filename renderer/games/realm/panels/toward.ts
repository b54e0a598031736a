import { i18next } from '#renderer/i18n.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { stakeName } from '../fight/stakes.ts';
import { seatName } from '../log/names.ts';
import { libraryOf, realmNow } from '../state.ts';
import { cardName } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';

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

/** R41, R60, R62, R63: the button for an action toward another hero. */
export function companyOpening(action: Extract<RealmAction, { type: 'challenge' | 'contest' | 'call' | 'follow' }>): Opening {
  const { view, viewer, content, options } = realmNow();
  const worded = (key: string, values?: Record<string, unknown>) => ({
    label: sayOfCompany(key, values),
    rules: [sayOfCompany(`${key}Tip`, values)],
  });
  if (action.type === 'call') return { icon: 'gi:hunting-horn', ...worded(view.call === viewer ? 'endCall' : 'call') };
  if (action.type === 'contest') {
    const holder = view.heroes.findIndex(({ quests }) => quests.includes(action.card));
    const values = { name: seatName(holder), quest: cardName(action.card), gold: content.rivalry?.price };
    const rules = [sayOfCompany('contestTip', values), ...rulesText(libraryOf(realmNow()).card(action.card))];
    return { icon: 'gi:checkered-flag', id: action.card, label: sayOfCompany('contestNamed', values), rules };
  }
  if (action.type === 'follow') {
    const { leader } = action;
    const key = view.heroes[viewer]?.follows === leader ? 'part' : 'follow';
    return { icon: 'gi:footsteps', rival: leader, ...worded(key, { name: seatName(leader) }) };
  }
  const { rival, stake } = action;
  const values = { name: seatName(rival), stake: stake && stakeName(stake), gold: content.rivalry?.forfeit };
  return { icon: 'gi:crossed-swords', rival, ...((stake || options.together) && worded(stake ? 'duel' : 'spar', values)) };
}

const MOST_IN_SIGHT = 2;

/** The actions toward other heroes that wait behind one button, so that they do not cover the board. */
export function tuckedAway(actions: RealmAction[]): RealmAction[] {
  const meetings = actions.filter(({ type }) => type === 'barter' || type === 'challenge' || type === 'follow');
  return [...(meetings.length > MOST_IN_SIGHT ? meetings : []), ...actions.filter(({ type }) => type === 'contest')];
}
