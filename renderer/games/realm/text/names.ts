import { i18next } from '#renderer/i18n.ts';
import type { CardId } from '#shared/games/realm/constants.ts';

/** Heroes, villains and scenarios are named in the same way as cards. */
export const cardName = (id: CardId): string => i18next.t(`realm-cards:${id}.name`);

export const flavour = (id: CardId): string => i18next.t(`realm-cards:${id}.flavour`);

export const placeName = (id: string): string => i18next.t(`realm-places:${id}`);
