import { i18next } from '#renderer/i18n.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { Attribute, CardId } from '#shared/games/realm/constants.ts';
import { libraryOf, realmNow } from '../state.ts';
import type { Choices } from './choices.ts';

const CARD_MOVES: RealmAction['type'][] = ['card', 'learn', 'use', 'trade', 'quest', 'sell', 'buy', 'offerAsset'];

/** Whether pressing the card is how the action is chosen. */
export const isMoveOf = (id: CardId) => (action: RealmAction) =>
  CARD_MOVES.includes(action.type) && 'card' in action && action.card === id;

export const countOf = (skills: Card[], attribute: Attribute): number =>
  skills.filter((skill) => skill.type === 'skill' && skill.attribute === attribute).length;

/** A word or two for what pressing a card does. */
export function verbOf(action: RealmAction, { prompt, advice }: Choices): string {
  const { view } = realmNow();
  const card = 'card' in action ? libraryOf(realmNow()).card(action.card) : undefined;
  const say = (key: string | undefined, count?: number) => i18next.t(`realm:verbs.${key}`, { count });
  const learns = action.type === 'learn' || (action.type === 'card' && prompt?.ask === 'learnFree');
  if (learns && advice?.replacing.includes(action.card)) return say('replace');
  if (action.type === 'card') return say(prompt?.ask);
  if (action.type === 'offerAsset') return say(view.offer?.assets.includes(action.card) ? 'withdraw' : 'offerAsset');
  if (card?.type !== 'asset') return say(action.type);
  return say(action.type, action.type === 'buy' ? (advice?.prices[card.id] ?? card.cost) : card.cost);
}
