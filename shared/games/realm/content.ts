import { z } from 'zod';
import { figureSchema } from '../../figure';
import { buildBoard, mapSchema } from './board';
import { adventureSchema, assetSchema, type Card, heroSchema, idSchema, skillSchema, storySchema, villainSchema } from './cards';
import { tokenSchema } from './token';
import { type CardId, COLOURS, type DeckName } from './words';

const adventuresSchema = z.record(z.enum(COLOURS), z.array(adventureSchema));

const scenarioSchema = z.strictObject({
  id: idSchema,
  villain: villainSchema,
  adventures: adventuresSchema,
  story: z.array(storySchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;

const partsSchema = z.strictObject({
  map: mapSchema,
  heroes: z.array(heroSchema).min(1),
  /** R28 */
  enemyTokens: z.strictObject({ base: z.array(tokenSchema).min(1), master: tokenSchema }),
  adventures: adventuresSchema,
  skills: z.array(skillSchema),
  assets: z.array(assetSchema),
  scenarios: z.array(scenarioSchema).min(1),
  /** By the id of a hero, villain or enemy. */
  figures: z.record(idSchema, figureSchema),
});
export type RealmContent = z.infer<typeof partsSchema>;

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

function placeOf(card: Card): string | undefined {
  if (card.type === 'quest') return card.place;
  return card.type === 'asset' && typeof card.trade?.at === 'object' ? card.trade.at.place : undefined;
}

export const contentSchema = partsSchema.superRefine((content, context) => {
  try {
    const { places } = buildBoard(content.map);
    const seen = new Set<CardId>();
    for (const card of allCards(content)) {
      if (seen.has(card.id)) context.addIssue(`two cards have the id "${card.id}"`);
      seen.add(card.id);
      const place = placeOf(card);
      if (place && !places.has(place)) context.addIssue(`"${card.id}" names the place "${place}", which is not on the map`);
    }
  } catch (error) {
    context.addIssue({ code: 'custom', path: ['map'], message: (error as Error).message });
  }
});

export const optionsSchema = z.strictObject({
  scenario: idSchema,
  /** Each seat's hero, in turn order; null to be dealt one of those left. */
  heroes: z.array(idSchema.nullable()).min(1).max(4),
  /** R42 */
  lastStand: z.boolean().default(false),
  /** R30: the player to the hero's right controls the enemy. */
  playersControlEnemies: z.boolean().default(false),
});
export type RealmOptions = z.infer<typeof optionsSchema>;
