import { z } from 'zod';
import { campaignContent } from '#shared/campaign/graph.ts';
import { figureSchema } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { twistContent, twistOptions } from '#shared/twists.ts';
import { MOST_CARDS, refinement } from '#shared/validate.ts';
import { adventureSchema, tileSchema } from './adventures.ts';
import {
  type Card,
  encounterSchema,
  heroSchema,
  monsterSchema,
  objectSchema,
  powerSchema,
  treasureSchema,
  villainSchema,
} from './cards.ts';
import { LEVELS, MOST_DANGER, MOST_HEROES, MOST_SURGES, USUAL_SURGES } from './constants.ts';
import { campaignSchema } from './graph.ts';
import { growthSchema } from './growth.ts';
import { regionSchema } from './regions.ts';
import { scalingSchema } from './scaling.ts';
import { twistSchema } from './twists.ts';
import { validateContent } from './validate.ts';

export const contentShape = z.strictObject({
  heroes: z.array(heroSchema).min(MOST_HEROES).max(40),
  powers: z.array(powerSchema).max(MOST_CARDS),
  regions: z.array(regionSchema).max(20).optional(),
  scaling: scalingSchema.optional(),
  growth: growthSchema.optional(),
  monsters: z.array(monsterSchema).min(1).max(200),
  villains: z.array(villainSchema).min(1).max(100),
  objects: z.array(objectSchema).max(MOST_CARDS),
  encounters: z.array(encounterSchema).min(1).max(MOST_CARDS),
  treasure: z.array(treasureSchema).min(1).max(MOST_CARDS),
  /** The first two are the halves of the start tile, south and north. */
  tiles: z.array(tileSchema).min(3).max(400),
  adventures: z.array(adventureSchema).min(1).max(100),
  figures: z.record(idSchema, figureSchema),
  ...campaignContent(campaignSchema),
  ...twistContent(twistSchema),
});
export type DungeonContent = z.infer<typeof contentShape>;

export const allCards = ({ heroes, powers, monsters, villains, objects, encounters, treasure }: DungeonContent): Card[] =>
  [heroes, powers, monsters, villains, objects, encounters, treasure].flat();

export const contentSchema = contentShape.superRefine(refinement(validateContent));

/** A hero as it comes to the table. What is left out is left to chance, or to the ready-made pick. */
export const memberSchema = z.strictObject({
  hero: idSchema.optional(),
  /** All but the fixed one. */
  powers: z.array(idSchema).optional(),
  level: z.literal(LEVELS).optional(),
  /** Carried from an earlier adventure, in place of those that D2 draws. */
  items: z.array(idSchema).optional(),
});
export type Member = z.infer<typeof memberSchema>;

const seats = z.array(z.int().nonnegative()).default([]);

export const optionsSchema = z.strictObject({
  adventure: idSchema,
  party: z.array(memberSchema).min(1).max(MOST_HEROES),
  surges: z.int().min(0).max(MOST_SURGES).default(USUAL_SURGES),
  /** Who decides on experience, treasure and the shop: the active seat if it is listed or none is, or else the first. */
  leaders: seats,
  /** D14. The seats that break the monsters' ties themselves. */
  tieBreakers: seats,
  /** D34. Present in a campaign. `shop` and `stock` are for an adventure begun in format 1, which opens with its shop. */
  purse: z
    .strictObject({
      gold: z.int().nonnegative(),
      shop: z.boolean(),
      stock: z.array(idSchema).optional(),
      /** D44. The party's items that no hero carries. */
      stash: z.array(idSchema).optional(),
    })
    .optional(),
  /** D35. */
  harsh: z.boolean().default(false),
  /** D40. Nothing is scaled to the party's size. */
  printed: z.boolean().optional(),
  /** D38. Where a random delve lies. With none, that is left to chance. */
  region: idSchema.optional(),
  /** D39. */
  danger: z.int().min(0).max(MOST_DANGER).optional(),
  ...twistOptions,
});
export type DungeonOptions = z.infer<typeof optionsSchema>;
