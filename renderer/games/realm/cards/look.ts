import type { Ground } from '#renderer/hud/Picture.tsx';
import { perContent } from '#renderer/play/lookUp.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { type CardId, COLOURS, type DeckName } from '#shared/games/realm/constants.ts';
import { decksOf, type RealmContent } from '#shared/games/realm/content.ts';
import { familyOf } from '#shared/games/realm/families.ts';
import { setAsideIn } from '#shared/games/realm/scenario.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const HERO_COLOUR = '#6fc4cf';
const GROUNDS: Record<Card['type'], Ground> = {
  enemy: 'night',
  villain: 'night',
  event: 'land',
  quest: 'land',
  kept: 'land',
  action: 'land',
  hero: 'land',
  twist: 'rays',
  family: 'night',
  skill: 'rays',
  asset: 'alcove',
};

const homesOf = perContent((content: RealmContent) => {
  const decks = content.scenarios.flatMap((scenario) => Object.entries(decksOf(content, scenario)) as [DeckName, CardId[]][]);
  const setAside = content.scenarios.flatMap(setAsideIn).map(([{ id }, deck]) => [id, deck] as const);
  const sequels = COLOURS.flatMap((colour) => (content.sequels[colour] ?? []).map(({ id }) => [id, colour] as const));
  return new Map([...sequels, ...decks.flatMap(([deck, ids]) => ids.map((id) => [id, deck] as const)), ...setAside]);
});

export function deckOf(card: Card, content: RealmContent): DeckName {
  if (card.type === 'skill' || card.type === 'asset') return card.type;
  if (card.type === 'family') return 'combat';
  return homesOf(content).get(card.id) ?? 'story';
}

/** The colour of a card's frame, and the colour and kind of its picture's ground. */
export function lookOf(card: Card, content: RealmContent): { frame: string; paint: string; ground: Ground } {
  const frame = card.type === 'hero' ? HERO_COLOUR : SYMBOL_LOOKS[deckOf(card, content)].colour;
  const sort = card.type === 'skill' ? card.attribute : card.type === 'asset' ? card.kind : undefined;
  const family = card.type === 'family' ? card.family : familyOf(content, card);
  return { frame, paint: sort ? SYMBOL_LOOKS[sort].colour : (family?.colour ?? frame), ground: GROUNDS[card.type] };
}

export const numeral = (slot: number): string => ['I', 'II', 'III', 'IV', 'V', 'VI'][slot] ?? String(slot + 1);
