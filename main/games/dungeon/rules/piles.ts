// What set-up shuffles.
import { clamp } from '#main/engine/numbers.ts';
import type { CardId, DeckName } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent, DungeonOptions } from '#shared/games/dungeon/content.ts';
import { metIn, type Region } from '#shared/games/dungeon/regions.ts';
import { idsOf } from '#shared/id.ts';

/** `hidden` are the furnishings that may lie behind a door. */
export type Piles = Record<'stack' | 'hidden' | DeckName, readonly string[]>;

/** The items that the options place, with the heroes, in the stash or in the shop. They are in no deck. */
export const placedItems = ({ party, purse }: DungeonOptions): CardId[] => [
  ...party.flatMap(({ items = [] }) => items),
  ...(purse?.stash ?? []),
  ...((purse?.shop && purse.stock) || []),
];

/** D39. */
function monsterCards(monsters: DungeonContent['monsters'], danger: number): CardId[] {
  return monsters.flatMap(({ id, copies, tougher: isTougher }) => {
    if (isTougher) return [];
    const entered = monsters.flatMap(({ id: card, copies: most, tougher }) =>
      tougher?.than === id ? Array<CardId>(clamp(danger - tougher.from + 1, 0, most)).fill(card) : [],
    );
    return [...entered, ...Array<CardId>(copies).fill(id)].slice(0, copies);
  });
}

/** D38. */
export function pilesOf(content: DungeonContent, options: DungeonOptions, region: Region | undefined, danger: number): Piles {
  const placed = placedItems(options);
  const furnishings = content.objects.filter((object) => object.type === 'furnishing');
  return {
    stack: idsOf(metIn(region, content.tiles).filter(({ role }) => role === 'plain' || role === 'hallway')),
    hidden: idsOf(metIn(region, furnishings).filter(({ hidden }) => hidden)),
    monster: monsterCards(metIn(region, content.monsters), danger),
    encounter: idsOf(metIn(region, content.encounters)),
    treasure: idsOf(content.treasure).filter((id) => !placed.includes(id)),
  };
}
