import { i18next } from '#renderer/i18n.ts';
import type { Laid } from '#shared/games/realm/board.ts';
import { type CardId, HEARTLAND } from '#shared/games/realm/constants.ts';
import { familyOfCard } from '#shared/games/realm/families.ts';
import { kindOfCard } from '#shared/games/realm/scenario.ts';
import { twistOfCard } from '#shared/games/realm/twists.ts';

/** Where a card's messages are. */
export function wordsOf(id: CardId): string {
  const [twist, family] = [twistOfCard(id), familyOfCard(id)];
  if (family) return `realm-cards:families.${family}`;
  return twist ? `realm-story:twists.${twist}` : `realm-cards:${id}`;
}

export const markerName = (kind: string): string => i18next.t(`realm-cards:markers.${kind}.name`);

/** Heroes, villains and scenarios are named in the same way as cards, and so is a marker or a twist that acts. */
export function cardName(id: CardId): string {
  const kind = kindOfCard(id);
  return kind ? markerName(kind) : i18next.t(`${wordsOf(id)}.name`);
}

/** Of a piece that a selector names. */
export const pieceName = (id: string): string => i18next.t([`realm-cards:markers.${id}.name`, `realm-cards:${id}.name`]);

export const flavour = (id: CardId): string => i18next.t(`${wordsOf(id)}.flavour`);

type Naming = Pick<Laid, 'id' | 'seed' | 'stock'>;
let onTheTable: Naming = {};

/** Cards, the log and the board name places as the match's land does. */
export function namePlacesAs(land: Naming = {}): void {
  onTheTable = land;
}

export function placeName(place: string, { id, stock }: Naming = onTheTable): string {
  const local = stock?.[place] ? `realm-board:land.stock.${stock[place]}` : id && `realm-lands:${id}.places`;
  return i18next.t(local ? [`${local}.${place}`, `realm-places:${place}`] : `realm-places:${place}`);
}

export const landName = ({ id = HEARTLAND, seed }: Naming): string =>
  i18next.t(seed === undefined ? `realm-lands:${id}.name` : 'realm-board:land.seeded', { seed });

/** A tale that names the heartland's places has other words for other lands. */
export const abroad = ({ id, seed }: Naming = onTheTable) => ({ context: id || seed !== undefined ? 'abroad' : undefined });

export const suspectName = (id: string): string => i18next.t(`realm-cards:suspects.${id}.name`);

/** R66: a tell's name, the question whether the villain has it, or the answer. */
export const tellWords = (id: string, part: 'name' | 'whether' | 'yes' | 'no'): string =>
  i18next.t(`realm-cards:tells.${id}.${part}`);
