import { i18next } from '#renderer/i18n.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { kindOfCard } from '#shared/games/realm/scenario.ts';

export const markerName = (kind: string): string => i18next.t(`realm-cards:markers.${kind}.name`);

/** Heroes, villains and scenarios are named in the same way as cards, and so is a marker whose ability acts. */
export function cardName(id: CardId): string {
  const kind = kindOfCard(id);
  return kind ? markerName(kind) : i18next.t(`realm-cards:${id}.name`);
}

/** Of a piece that a selector names. */
export const pieceName = (id: string): string => i18next.t([`realm-cards:markers.${id}.name`, `realm-cards:${id}.name`]);

export const flavour = (id: CardId): string => i18next.t(`realm-cards:${id}.flavour`);

export const placeName = (id: string): string => i18next.t(`realm-places:${id}`);
