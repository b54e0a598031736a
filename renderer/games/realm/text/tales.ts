// What a card tells in its author's words. A pack's card may have none of them.
import { i18next } from '#renderer/i18n.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';

const told = (card: CardId, part: string): string => i18next.t(`realm-cards:${card}.${part}`, { defaultValue: '' });

export const situation = (card: CardId): string => told(card, 'situation');
export const optionName = (card: CardId, option: number): string => told(card, `options.${option + 1}.name`);
export const teaser = (sequel: CardId): string => told(sequel, 'teaser') || i18next.t('realm:sequel.untold');

/** How an event or a quest has ended, as it is told to the hero who met it. */
export function outcomeOf(event: RealmEvent): string {
  if (event.type === 'questDone') return told(event.card, 'done');
  if (event.type !== 'eventEnded' || event.option === undefined) return '';
  return told(event.card, `options.${event.option + 1}.${event.success ? 'success' : 'failure'}`);
}
