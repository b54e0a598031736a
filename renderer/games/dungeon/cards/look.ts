import type { Ground } from '#renderer/hud/Picture.tsx';
import type { IconName } from '#renderer/icons.ts';
import type { Card } from '#shared/games/dungeon/cards.ts';
import type { DeckName } from '#shared/games/dungeon/constants.ts';

export const DECK_LOOKS: Record<DeckName, { colour: string; icon: IconName }> = {
  monster: { colour: '#6f8a4a', icon: 'gi:goblin-head' },
  encounter: { colour: '#b8432f', icon: 'gi:dungeon-gate' },
  treasure: { colour: '#c9962f', icon: 'gi:open-treasure-chest' },
};

const POWER_COLOURS = { atWill: '#3f9a62', daily: '#8a55b8', utility: '#3f7fc4', talent: '#c0782f' };

export function deckOf({ type }: Card): DeckName {
  if (type === 'monster' || type === 'villain') return 'monster';
  return type === 'item' || type === 'blessing' || type === 'fortune' ? 'treasure' : 'encounter';
}

export function lookOf(card: Card): { colour: string; ground: Ground } {
  if (card.type === 'power') return { colour: POWER_COLOURS[card.kind], ground: 'rays' };
  if (card.type === 'hero' || card.type === 'burden' || card.type === 'fixture' || card.type === 'furnishing')
    return { colour: '#5c8a96', ground: 'alcove' };
  if (card.type === 'villain') return { colour: '#93304f', ground: 'night' };
  const burst = card.type === 'blessing' || card.type === 'fortune' || card.type === 'attack' || card.type === 'curse';
  return { colour: DECK_LOOKS[deckOf(card)].colour, ground: burst ? 'rays' : 'alcove' };
}
