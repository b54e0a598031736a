import { listFormat } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Part } from '#renderer/play/cards/prose.ts';
import type { HeroCard } from '#shared/games/realm/cards.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { say } from './compose.ts';

export const shapeName = (hero: CardId): string => i18next.t(`realm-cards:${hero}.shape`);

/** The name that a hero gives one of its actions, if it has one. */
export function actionName(card: CardId, ability: number): string | undefined {
  const key = `realm-cards:${card}.abilities.${ability + 1}`;
  return i18next.exists(key) ? i18next.t(key) : undefined;
}

export const forbiddenText = ({ shape }: HeroCard): Part =>
  shape?.cannot[0] &&
  say('card.cannot', { deeds: listFormat('disjunction').format(shape.cannot.map((deed) => say(`deed.${deed}`))) });

/** The limits of a hero's second shape, its pack and its flasks. The card shows their tokens. */
export const callingText = (hero: HeroCard): Part[] => [
  forbiddenText(hero),
  hero.pack && say('card.pack', { most: hero.pack.most }),
  hero.flasks !== undefined && say('card.flasks', { most: hero.flasks }),
];
