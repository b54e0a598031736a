// D38.
import { z } from 'zod';
import type { Adventure } from './adventures.ts';
import { pictured } from './cards.ts';
import { LOOKS } from './constants.ts';
import type { DungeonContent } from './content.ts';
import { language } from './language.ts';

export const regionSchema = z.strictObject({
  ...pictured,
  look: z.enum(LOOKS),
  /** They hold in each of its adventures, as that adventure's own do. */
  abilities: z.array(language.ability).max(4).optional(),
});
export type Region = z.infer<typeof regionSchema>;

/** Content of format 1 has none. */
export const regionOf = ({ regions = [] }: DungeonContent, { region }: Pick<Adventure, 'region'>): Region | undefined =>
  regions.find(({ id }) => id === region) ?? regions[0];

/** The cards or tiles that can be met in a region. */
export const metIn = <Thing extends { region?: string }>(region: Region | undefined, things: Thing[]): Thing[] =>
  things.filter((thing) => !region || (thing.region ?? region.id) === region.id);

/** The adventure with its region's abilities before its own. */
export function inRegion(content: DungeonContent, adventure: Adventure): Adventure {
  const abilities = regionOf(content, adventure)?.abilities;
  return abilities ? { ...adventure, abilities: [...abilities, ...(adventure.abilities ?? [])] } : adventure;
}
