import { i18next } from '#renderer/i18n.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { twistOfCard } from '#shared/games/dungeon/twists.ts';

/** An adventure or a twist has effects as a card has, and is named in the same way. */
export function cardName(id: CardId): string {
  const twist = twistOfCard(id);
  const keys = twist
    ? [`dungeon-story:twists.${twist}.name`]
    : [`dungeon-cards:${id}.name`, `dungeon-story:adventures.${id}.name`];
  return i18next.t([...keys, 'dungeon-text:unnamed']);
}
export const flavour = (id: CardId): string => i18next.t(`dungeon-cards:${id}.flavour`, { defaultValue: '' });
export const placeName = (id: string): string => i18next.t([`dungeon-story:places.${id}`, 'dungeon-text:stairs']);
export const regionName = (id: string): string => i18next.t(`dungeon-story:regions.${id}.name`);
export const wayName = (id: string): string => i18next.t(`dungeon-cards:ways.${id}`);
export const tale = (id: string, part: 'name' | 'opening' | 'ending'): string =>
  i18next.t([`dungeon-story:adventures.${id}.${part}`, `dungeon-story:adventures.delve.${part}`]);

/** A message of the panels. */
export const say = (key: string, values?: Record<string, unknown>): string => i18next.t(`dungeon:${key}`, values ?? {});
