// What a card tells in its author's words. A pack's card may have none of them.
import { i18next } from '#renderer/i18n.ts';
import { packMessage } from '#renderer/packAssets.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { libraryOf, realmNow } from '../state.ts';

function told(card: Card, part: string): string {
  const key = `${card.id}.${part}`;
  const isOwn = () => packMessage('en', 'realm-cards', key) ?? packMessage(i18next.language, 'realm-cards', key);
  return 'tale' in card && card.tale === false && !isOwn() ? '' : i18next.t(`realm-cards:${key}`, { defaultValue: '' });
}

export const situation = (card: Card): string => told(card, 'situation');
export const optionName = (card: Card, option: number): string => told(card, `options.${option + 1}.name`);
export const teaser = (sequel: Card): string => told(sequel, 'teaser') || i18next.t('realm:sequel.untold');

/** How an event or a quest has ended, as it is told to the hero who met it. */
export function outcomeOf(event: RealmEvent): string {
  if (event.type !== 'questDone' && event.type !== 'eventEnded') return '';
  const card = libraryOf(realmNow()).card(event.card);
  if (event.type === 'questDone') return told(card, 'done');
  return event.option === undefined ? '' : told(card, `options.${event.option + 1}.${event.success ? 'success' : 'failure'}`);
}
