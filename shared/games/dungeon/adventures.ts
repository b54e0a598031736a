import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { checkCode, type Refuse, refinement } from '#shared/validate.ts';
import { pictured } from './cards.ts';
import { DECORS, LAST_TURN, MOST_HEROES } from './constants.ts';
import { amount } from './effects.ts';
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
    /** An entrance's: the rest of its chamber. */
    wings: z.array(idSchema).min(1).max(5).optional(),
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

/** No goal is met before every site has been found. `exit` names a tile. */
const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['slay', 'destroy', 'clear', 'race']) }),
  z.strictObject({ kind: z.enum(['escape', 'fetch', 'rescue']), exit: idSchema }),
  /** `hunt` counts kills, and `hold` the turns that end with a hero standing on the last site. */
  z.strictObject({ kind: z.enum(['hunt', 'hold']), count: amount }),
]);
export type Goal = z.infer<typeof goalSchema>;

export const adventureSchema = z.strictObject({
  ...pictured,
  mostHeroes: z.int().min(1).max(MOST_HEROES),
  goal: goalSchema,
  sites: z.array(siteSchema).max(3),
  doors: z.boolean().optional(),
  /** The party loses when this many turns have ended. */
  clock: z.int().min(1).max(LAST_TURN).optional(),
  /** A villain that comes down the stairs when this many turns have ended. */
  pursuer: z.strictObject({ villain: idSchema, after: amount }).optional(),
  /** Starting rewards: further items for each hero, and monster cards for the experience pile. */
  items: amount.max(5).optional(),
  experience: amount.max(10).optional(),
});
export type Adventure = z.infer<typeof adventureSchema>;

export const campaignSchema = z.strictObject({ ...pictured, adventures: z.array(idSchema).min(1).max(12) });
