import { z } from 'zod';
import { figureSchema } from '../../figure';
import { idSchema } from '../../id';
import { adventureSchema, campaignSchema, tileSchema } from './adventures';
import {
  type Card,
  encounterSchema,
  heroSchema,
  monsterSchema,
  objectSchema,
  powerSchema,
  treasureSchema,
  villainSchema,
} from './cards';
import { MOST_HEROES, MOST_SURGES, USUAL_SURGES } from './words';

const partsSchema = z.strictObject({
  heroes: z.array(heroSchema).min(1),
  powers: z.array(powerSchema),
  monsters: z.array(monsterSchema),
  villains: z.array(villainSchema).min(1),
  objects: z.array(objectSchema),
  encounters: z.array(encounterSchema),
  treasure: z.array(treasureSchema),
  /** The first two are the halves of the start tile, south and north. */
  tiles: z.array(tileSchema).min(3),
  adventures: z.array(adventureSchema).min(1),
  campaigns: z.array(campaignSchema),
  figures: z.record(idSchema, figureSchema),
});
export type DungeonContent = z.infer<typeof partsSchema>;

export const allCards = ({ heroes, powers, monsters, villains, objects, encounters, treasure }: DungeonContent): Card[] =>
  [heroes, powers, monsters, villains, objects, encounters, treasure].flat();

export const contentSchema = partsSchema.superRefine((content, context) => {
  const ids = [...allCards(content), ...content.tiles, ...content.adventures, ...content.campaigns].map(({ id }) => id);
  const complain = (message: string) => context.addIssue({ code: 'custom', message });
  for (const [index, id] of ids.entries()) if (ids.indexOf(id) < index) complain(`the id "${id}" is used twice`);

  const need = (part: Exclude<keyof DungeonContent, 'figures'>, wanted: (string | undefined)[]) => {
    for (const id of wanted)
      if (id && !content[part].some((each) => each.id === id)) complain(`"${id}" is not among the ${part}`);
  };
  for (const { fixed, pick } of content.heroes) need('powers', [fixed, ...pick]);
  for (const { hero } of content.powers) need('heroes', [hero]);
  for (const { wings = [] } of content.tiles) need('tiles', wings);
  for (const { adventures } of content.campaigns) need('adventures', adventures);
  for (const { sites, goal, pursuer } of content.adventures) {
    need('tiles', [...sites.map(({ tile }) => tile), 'exit' in goal ? goal.exit : undefined]);
    need('villains', [...sites.map(({ villain }) => villain), pursuer?.villain]);
    for (const { objects = [] } of sites) need('objects', objects);
  }
  const forms = content.villains.flatMap(({ enraged }) => enraged?.figure ?? []);
  for (const id of [...[content.heroes, content.monsters, content.villains].flat().map(({ id }) => id), ...forms]) {
    if (!content.figures[id]) complain(`"${id}" has no figure`);
  }
});

/** A hero as it comes to the table. What is left out is left to chance, or to the ready-made pick. */
export const memberSchema = z.strictObject({
  hero: idSchema.optional(),
  /** All but the fixed one. */
  powers: z.array(idSchema).optional(),
  level: z.literal([1, 2]).optional(),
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
  /** D34. Present in a campaign. */
  purse: z.strictObject({ gold: z.int().nonnegative(), shop: z.boolean() }).optional(),
  /** D35. */
  harsh: z.boolean().default(false),
});
export type DungeonOptions = z.infer<typeof optionsSchema>;

/** D2, D21. How many powers of each kind a hero picks. */
export const picksAt = (level: number) => ({ atWill: 2, daily: level, utility: 1 });
