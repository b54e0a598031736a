import { z } from 'zod';
import { campaignContent } from '#shared/campaign/graph.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import { figureSchema } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { twistContent, twistOptions } from '#shared/twists.ts';
import { MOST_CARDS, refinement } from '#shared/validate.ts';
import { type Laid, laidSchema, landSchema, mapSchema, type RealmMap } from './board.ts';
import { LENGTHS } from './calendar.ts';
import { buildSchema } from './callings.ts';
import { assetSchema, type Card, heroSchema, prizeSchema, skillSchema } from './cards.ts';
import { type CardId, COLOURS, type Colour, type DeckName, LAND_SEEDS } from './constants.ts';
import { enemyTokensSchema, familySchema } from './families.ts';
import { campaignSchema } from './graph.ts';
import { amount } from './language.ts';
import { adventuresOfDeck, adventuresSchema, type Scenario, scenarioCards, scenarioSchema } from './scenario.ts';
import { twistSchema } from './twists.ts';
import { validateContent } from './validate.ts';

export const MOST_HEROES = 4;
/** Enough skills to deal the hands and still draw for a test, and enough assets to stock the markets. */
const FEWEST_CARDS = 20;

export const contentShape = z.strictObject({
  map: mapSchema,
  /** R56: the lands besides `map`. */
  lands: z.array(landSchema).max(20).default([]),
  heroes: z.array(heroSchema).min(MOST_HEROES).max(40),
  enemyTokens: enemyTokensSchema,
  families: z.array(familySchema).max(20).default([]),
  adventures: adventuresSchema,
  builds: z.array(buildSchema).max(20).default([]),
  skills: z.array(skillSchema).min(FEWEST_CARDS).max(MOST_CARDS),
  assets: z.array(assetSchema).min(FEWEST_CARDS).max(MOST_CARDS),
  /** R50: a game draws so many of the cards that name each. */
  lots: z
    .array(z.strictObject({ id: idSchema, draw: z.int().min(1).max(MOST_CARDS) }))
    .max(100)
    .default([]),
  /** R51 */
  sequels: z.partialRecord(z.enum(COLOURS), adventuresOfDeck).default({}),
  prizes: z.array(prizeSchema).max(MOST_CARDS).default([]),
  /** R24: a quest drawn at least `from` hexes from its place has a purse of 1 gold for `each` so many. */
  farQuests: z.strictObject({ from: amount, each: amount }).optional(),
  /** R20, R62, R63: the `price` of contesting a quest, and a challenge's `reach` in hexes and `forfeit` in gold. */
  rivalry: z.strictObject({ price: amount, reach: z.int().min(0).max(4), forfeit: amount }).optional(),
  scenarios: z.array(scenarioSchema).min(1).max(40),
  /** By the id of a hero, villain or enemy, or the name that a kind of marker gives. */
  figures: z.record(idSchema, figureSchema),
  ...campaignContent(campaignSchema),
  ...twistContent(twistSchema),
});
export type RealmContent = z.infer<typeof contentShape>;

export function allCards({ heroes, adventures, sequels, skills, assets, prizes, scenarios }: RealmContent): Card[] {
  const common = [...Object.values(adventures), ...Object.values(sequels)].flat();
  return [...heroes, ...common, ...skills, ...assets, ...prizes, ...scenarios.flatMap(scenarioCards)];
}

export const mapsOf = ({ map, scenarios }: RealmContent): RealmMap[] => [map, ...scenarios.flatMap((each) => each.map ?? [])];

/** Whether a card names no place that a map lacks. */
function fitting(content: RealmContent, map: Laid): (card: Card) => boolean {
  const places = map !== content.map && new Set([...map.sites, ...map.regions].map(({ id }) => id));
  return (card) => !places || stringsIn(card).every(([name, path]) => path.at(-1) !== 'place' || places.has(name));
}

/** R51: the sequels that can be told on a map, each with its colour. */
export function sequelsOf(content: RealmContent, map: Laid): [CardId, Colour][] {
  const [{ sequels }, fits] = [content, fitting(content, map)];
  return COLOURS.flatMap((colour) => (sequels[colour] ?? []).filter(fits).map(({ id }): [CardId, Colour] => [id, colour]));
}

/** R2: the cards that each deck may have in a scenario. Those that do not fit its map are left out, unless they are `kept`. */
export function decksOf(
  content: RealmContent,
  scenario: Scenario,
  kept: CardId[] = [],
  map = scenario.map ?? content.map,
): Record<DeckName, CardId[]> {
  const fitsMap = fitting(content, map);
  const fits = (card: Card) => kept.includes(card.id) || fitsMap(card);
  const ids = (...decks: Card[][]) =>
    decks
      .flat()
      .filter(fits)
      .map(({ id }) => id);
  return {
    combat: ids(content.adventures.combat, scenario.adventures.combat),
    exploration: ids(content.adventures.exploration, scenario.adventures.exploration),
    social: ids(content.adventures.social, scenario.adventures.social),
    story: ids(scenario.story),
    skill: ids(content.skills),
    asset: ids(content.assets),
  };
}

export const contentSchema = contentShape.superRefine(refinement(validateContent));

export const heldSchema = z.strictObject({ skills: z.array(idSchema).max(MOST_CARDS), assets: z.array(idSchema).max(20) });
export type Held = z.infer<typeof heldSchema>;
const count = z.int().nonnegative();

export const optionsSchema = z.strictObject({
  scenario: idSchema,
  /** Each seat's hero, in turn order; null to be dealt one of those left. */
  heroes: z.array(idSchema.nullable()).min(1).max(MOST_HEROES),
  /** R47 */
  length: z.enum(LENGTHS).default('full'),
  /** R48: what each seat's hero brings from the saga's last camp. */
  luggage: z
    .array(heldSchema.extend({ gold: count, lore: count, allies: count }))
    .max(MOST_HEROES)
    .optional(),
  /** For a saga of 1.0.0: what each seat's hero last held, of which it keeps one skill and one asset as the game opens. */
  heirlooms: z.array(heldSchema).max(MOST_HEROES).default([]),
  /** R56: in place of the scenario's own. With a seed, it is the land that the new one takes after. */
  land: idSchema.optional(),
  /** R58 */
  landSeed: z
    .int()
    .min(0)
    .max(LAND_SEEDS - 1)
    .optional(),
  /** R56 */
  shuffledGems: z.boolean().optional(),
  /** The map that a seed or a shuffle made as the match began. */
  laid: laidSchema.optional(),
  /** R53: the sites that lie burnt as the game begins. */
  burnt: z.array(idSchema).max(60).optional(),
  /** R59: the heroes win or lose as one. */
  together: z.boolean().default(false),
  /** R42. A last stand comes before it. */
  rout: z.boolean().default(true),
  lastStand: z.boolean().default(false),
  /** R30: the player to the hero's right controls the enemy. */
  playersControlEnemies: z.boolean().default(false),
  /** R30: the computer plays an enemy's tokens as well as it can. */
  ruthless: z.boolean().default(false),
  ...twistOptions,
});
export type RealmOptions = z.infer<typeof optionsSchema>;
