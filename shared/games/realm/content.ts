import { z } from 'zod';
import { figureSchema } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { MOST_CARDS, refinement } from '#shared/validate.ts';
import { type Board, mapSchema } from './board.ts';
import { LENGTHS } from './calendar.ts';
import {
  adventureSchema,
  assetSchema,
  type Card,
  heroSchema,
  omensSchema,
  skillSchema,
  storySchema,
  villainSchema,
} from './cards.ts';
import { type CardId, COLOURS, type DeckName, type Hex } from './constants.ts';
import { amount, type Effect, effectSchema } from './language.ts';
import { tokenSchema } from './token.ts';
import { validateContent } from './validate.ts';

const MOST_HEROES = 4;
/** Enough skills to deal the hands and still draw for a test, and enough assets to stock the markets. */
const FEWEST_CARDS = 20;

const adventuresSchema = z.record(z.enum(COLOURS), z.array(adventureSchema).max(MOST_CARDS));

const scenarioSchema = z.strictObject({
  id: idSchema,
  villain: villainSchema,
  /** The place where the villain appears when Act I ends, and what it brings with it. */
  appearsAt: idSchema,
  omens: omensSchema,
  /** R44: after Act II it walks the map's march. A villain that does not march has won by then (R46). */
  marches: z.boolean(),
  /** R45: each hero's, at the start. */
  allies: z.int().min(0).max(4).default(0),
  /** R45: the damage for entering a zombie's hex, the gold for destroying one, and how many there can be. */
  zombies: z.strictObject({ figure: idSchema, damage: amount, bounty: amount, most: amount }).optional(),
  /** R47: what each hero gets after its own set-up, in a short game. */
  headStart: z.array(effectSchema).max(8),
  /** R47: more gold for the heroes that are slow to grow strong against this villain. */
  handicaps: z.record(idSchema, amount).default({}),
  adventures: adventuresSchema,
  story: z.array(storySchema).max(MOST_CARDS),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const contentShape = z.strictObject({
  map: mapSchema,
  heroes: z.array(heroSchema).min(MOST_HEROES).max(40),
  /** R28 */
  enemyTokens: z.strictObject({ base: z.array(tokenSchema).min(1).max(6), master: tokenSchema }),
  adventures: adventuresSchema,
  skills: z.array(skillSchema).min(FEWEST_CARDS).max(MOST_CARDS),
  assets: z.array(assetSchema).min(FEWEST_CARDS).max(MOST_CARDS),
  scenarios: z.array(scenarioSchema).min(1).max(40),
  /** R48: the scenarios of the saga, in order. */
  saga: z.array(idSchema).max(12).default([]),
  /** By the id of a hero, villain or enemy, or the name that a scenario gives its zombies. */
  figures: z.record(idSchema, figureSchema),
});
export type RealmContent = z.infer<typeof contentShape>;

export function allCards({ heroes, adventures, skills, assets, scenarios }: RealmContent): Card[] {
  const scenarioCards = scenarios.flatMap((each) => [each.villain, ...Object.values(each.adventures).flat(), ...each.story]);
  return [...heroes, ...Object.values(adventures).flat(), ...skills, ...assets, ...scenarioCards];
}

/** R2: the cards of each deck in a scenario. */
export function decksOf(content: RealmContent, scenario: Scenario): Record<DeckName, CardId[]> {
  const ids = (...decks: Card[][]) => decks.flat().map(({ id }) => id);
  return {
    combat: ids(content.adventures.combat, scenario.adventures.combat),
    exploration: ids(content.adventures.exploration, scenario.adventures.exploration),
    social: ids(content.adventures.social, scenario.adventures.social),
    story: ids(scenario.story),
    skill: ids(content.skills),
    asset: ids(content.assets),
  };
}

/** R47 */
export function headStartOf({ headStart, handicaps }: Scenario, hero: CardId | null): Effect[] {
  const n = new Map(Object.entries(handicaps)).get(hero ?? '');
  if (!n) return headStart;
  const [first, ...rest] = headStart;
  return first?.do === 'gold' && typeof first.n === 'number' ? [{ do: 'gold', n: first.n + n }, ...rest] : [{ do: 'gold', n }, ...headStart];
}

/** The hexes on which the villain may stand, from where it appears. */
export const villainPath = ({ march, places }: Board, { marches, appearsAt }: Scenario): Hex[] =>
  marches ? march : (places.get(appearsAt) ?? []).slice(0, 1);

export const contentSchema = contentShape.superRefine(refinement(validateContent));

export const optionsSchema = z.strictObject({
  scenario: idSchema,
  /** Each seat's hero, in turn order; null to be dealt one of those left. */
  heroes: z.array(idSchema.nullable()).min(1).max(MOST_HEROES),
  /** R47 */
  length: z.enum(LENGTHS).default('full'),
  /** R48: what each seat's hero held when the saga's last part ended, of which it keeps one skill and one asset. */
  heirlooms: z
    .array(z.strictObject({ skills: z.array(idSchema).max(MOST_CARDS), assets: z.array(idSchema).max(20) }))
    .max(4)
    .default([]),
  /** R42 */
  lastStand: z.boolean().default(false),
  /** R30: the player to the hero's right controls the enemy. */
  playersControlEnemies: z.boolean().default(false),
  /** R30: the computer plays an enemy's tokens as well as it can. */
  ruthless: z.boolean().default(false),
});
export type RealmOptions = z.infer<typeof optionsSchema>;
