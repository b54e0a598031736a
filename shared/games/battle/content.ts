import { z } from 'zod';
import { campaignContent } from '#shared/campaign/graph.ts';
import { PAINTS } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { twistContent, twistOptions } from '#shared/twists.ts';
import { refinement } from '#shared/validate.ts';
import { musteredSchema } from './army.ts';
import { artSchema, commandSchema, loreSchema, scenarioSchema, unitSchema } from './cards.ts';
import { SCENARIOS_DRAWN } from './constants.ts';
import { campaignSchema } from './graph.ts';
import { twistSchema } from './twists.ts';
import { validateContent } from './validate.ts';

/** How many of each. */
const countsSchema = z.record(idSchema, z.int().min(1).max(16));
export type Counts = z.infer<typeof countsSchema>;

const factionSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  colour: z.enum(PAINTS),
  units: z.array(unitSchema).min(1).max(30),
  /** B26: how many an army may have. */
  graveyards: z.int().min(0).max(2),
  lists: z
    .array(z.strictObject({ id: idSchema, army: countsSchema }))
    .min(1)
    .max(20),
  lore: z.array(loreSchema).max(100),
  decks: z
    .array(z.strictObject({ id: idSchema, cards: countsSchema }))
    .min(1)
    .max(20),
  /** Lore cards that are in no deck until they are swapped in. */
  spares: countsSchema,
  scenarios: z.array(scenarioSchema).min(SCENARIOS_DRAWN).max(100),
});
export type Faction = z.infer<typeof factionSchema>;

export const contentShape = z.strictObject({
  commands: z.array(commandSchema).max(100),
  factions: z.array(factionSchema).min(2).max(40),
  ...campaignContent(campaignSchema),
  ...twistContent(twistSchema),
});
export type BattleContent = z.infer<typeof contentShape>;

export const contentSchema = contentShape.superRefine(refinement(validateContent));

/** B40: how one battle of a war went. */
export const foughtSchema = z.strictObject({
  winner: z.int().min(0).max(1).nullable(),
  /** What it was worth. */
  honours: z.int().nonnegative().default(1),
  points: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
  /** Null where the battle was conceded before they were shown. */
  scenarios: z.tuple([idSchema.nullable(), idSchema.nullable()]),
  /** What each seat mustered, from which its next muster starts. */
  armies: z.tuple([musteredSchema, musteredSchema]).optional(),
});
export type Fought = z.infer<typeof foughtSchema>;

export const optionsSchema = z.strictObject({
  /** Each seat's faction; null to be dealt one that the other seat does not have. */
  factions: z.tuple([idSchema.nullable(), idSchema.nullable()]),
  /** The set-up is done for both players, up to the choice of their opening hands. */
  quick: z.boolean().default(false),
  /** A quick start of format 1 chose those hands too, and its recorded actions begin after that. */
  handsChosen: z.literal(true).optional(),
  /** In a war, the battles before this one. */
  fought: z.array(foughtSchema).optional(),
  /** What the winner of the last battle musters beyond the usual. */
  levy: z.int().nonnegative().optional(),
  ...twistOptions,
});
export type BattleOptions = z.infer<typeof optionsSchema>;
