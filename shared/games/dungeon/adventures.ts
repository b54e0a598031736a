import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { checkCode, type Refuse, refinement } from '#shared/validate.ts';
import { local, pictured } from './cards.ts';
import { DECORS, MOST_HEROES } from './constants.ts';
import { abilitiesSchema, amount, language, terms } from './language.ts';
import { scalingSchema } from './scaling.ts';
import { edgeMask, gateMask, maskOf, SIDES, type Side } from './squares.ts';

const MIDDLE = 0x0660;

function validateRows({ rows, role }: { rows: string[]; role: string }, refuse: Refuse): void {
  const [walls, doorway] = [maskOf(rows, '#', 0), maskOf(rows, '+', 0)];
  if (rows.join('').split('o').length !== 2) refuse(['rows'], 'oneSpawn');
  if (role !== 'start' && !/^.[.o]{2}.$/.test(rows[3] ?? '')) refuse(['rows', 3], 'openEntry');
  if (walls & MIDDLE || SIDES.some((side) => walls & gateMask(side) && ~walls & edgeMask(side))) refuse(['rows'], 'tileSides');
  const isDoor = (side: Side) => doorway === gateMask(side) && !(~(walls | doorway) & edgeMask(side));
  if (doorway && (role === 'start' || !SIDES.some(isDoor))) refuse(['rows'], 'doorway');
}

/** D4. `#` is a wall, `+` a doorway and `o` the spawn square. The entry triangle is on the last row. */
export const tileSchema = z
  .strictObject({
    id: idSchema,
    role: z.enum(['start', 'plain', 'hallway', 'goal', 'entrance', 'wing']),
    rows: z.array(z.string().regex(/^[#.+o]{4}$/, checkCode('tileMarks'))).length(4),
    black: z.boolean(),
    decor: z.enum(DECORS),
    /** D49. It is laid under water. */
    flooded: z.boolean().optional(),
    /** An entrance's: the rest of its chamber. */
    wings: z.array(idSchema).min(1).max(5).optional(),
    /** D41. It stands on the tile whenever that is laid. */
    furnishing: idSchema.optional(),
    ...local,
  })
  .superRefine(refinement(validateRows));
export type Tile = z.infer<typeof tileSchema>;

/** D3. A goal tile or a chamber's entrance, its place in the stack, and what is found there. */
const siteSchema = z.strictObject({
  tile: idSchema,
  depth: z.tuple([amount, amount]).refine(([first, last]) => first <= last, checkCode('depthOrder')),
  villain: idSchema.optional(),
  objects: z.array(idSchema).max(3).optional(),
});
export type Site = z.infer<typeof siteSchema>;

export const adventureSchema = z.strictObject({
  ...pictured,
  mostHeroes: z.int().min(1).max(MOST_HEROES),
  /** D38. With none, it is the first. */
  ...local,
  /** D1. It counts only once every site has been found. */
  win: terms.condition,
  lose: z
    .array(z.strictObject({ if: terms.condition, ending: idSchema }))
    .max(4)
    .optional(),
  /** D42. It is met if it holds as the adventure is won. */
  sideGoal: terms.condition.optional(),
  /** D25. The tile by which heroes may escape. */
  exit: idSchema.optional(),
  sites: z.array(siteSchema).max(3),
  doors: z.boolean().optional(),
  abilities: abilitiesSchema,
  /** Triggers that each happen once. */
  events: z
    .array(language.abilities[1].omit({ cost: true }))
    .max(12)
    .optional(),
  /** Starting rewards: further items for each hero, and monster cards for the experience pile. */
  items: amount.max(5).optional(),
  experience: amount.max(10).optional(),
  /** D40. It is added to the game's own. */
  scaling: scalingSchema.optional(),
});
export type Adventure = z.infer<typeof adventureSchema>;
