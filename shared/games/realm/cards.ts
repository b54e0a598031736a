import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { abilitiesSchema, cardActionSchema } from './abilities.ts';
import { packSchema, shapeSchema } from './callings.ts';
import { ASSET_KINDS, ATTRIBUTES, COLOURS, PERSONAL_KINDS, SITE_KINDS, TERRAINS } from './constants.ts';
import type { FamilyCard } from './families.ts';
import { amount, effectsSchema, language, modifier, terms } from './language.ts';
import { tokenSchema } from './token.ts';
import type { TwistCard } from './twists.ts';

/** `art` names one to three game icons: the subject, then smaller props. */
const card = { id: idSchema, art: z.array(idSchema).min(1).max(3) };
/** R50: a card in no lot is in every game. */
const dealt = { ...card, lot: idSchema.optional() };
/** R45: what happens as a card comes into play, before anyone faces it. */
export const omensSchema = effectsSchema.default([]);
const drawn = { ...dealt, omens: omensSchema };
const testSchema = z.strictObject({ attribute: z.enum(ATTRIBUTES), modifier });
export type Test = z.infer<typeof testSchema>;

export const enemySchema = z.strictObject({
  ...drawn,
  type: z.literal('enemy'),
  /** R54. With none, it has the content's `enemyTokens`. */
  family: idSchema.optional(),
  /** R55: in Act II it is one of its family's elite. */
  elite: z.boolean().optional(),
  health: amount,
  abilities: abilitiesSchema,
  reward: effectsSchema,
  /** What a hero suffers when this enemy defeats it. */
  defeat: effectsSchema.default([]),
});
export type Enemy = z.infer<typeof enemySchema>;

/** The options of the choice with which an enemy's reward begins, if it does. */
export const spoilsOf = ({ reward: [first] }: Enemy) => (first?.do === 'either' ? first.options : []);

/** R69: the options of the choice that a hunter leaves a hero it has caught, if it does. */
export const waysOut = ({ hunt }: Villain) => (hunt?.caught[0]?.do === 'either' ? hunt.caught[0].options : []);

/** R23. With no test it succeeds. When every option has a cost or a condition, the hero may walk away. */
const optionSchema = z.strictObject({
  if: terms.condition.optional(),
  cost: language.cost.optional(),
  test: testSchema.optional(),
  reward: effectsSchema,
  failure: effectsSchema.default([]),
  /** Even a success discards the card. */
  discard: z.boolean().optional(),
});
export type EventOption = z.infer<typeof optionSchema>;

/** False on a card of format 1, to which the built-in story of today's card with that id would not fit. */
const tale = z.boolean().optional();

const eventSchema = z.strictObject({ ...drawn, tale, type: z.literal('event'), options: z.array(optionSchema).min(1).max(3) });
export type EventCard = z.infer<typeof eventSchema>;

export const mayWalkAway = ({ options }: EventCard): boolean => options.every((option) => option.cost ?? option.if);

const tier = { effects: effectsSchema, discard: z.boolean().optional() };

const trialSchema = z.discriminatedUnion('by', [
  /** R24. Tiers rise; the highest one reached finishes the quest. Below the lowest, the quest stays. */
  testSchema.extend({
    by: z.literal('test'),
    tiers: z
      .array(z.strictObject({ successes: z.int().min(0).max(5), ...tier }))
      .min(1)
      .max(3),
  }),
  /** R25 */
  z.strictObject({
    by: z.literal('explore'),
    tiers: z
      .array(
        z.strictObject({
          dice: z
            .array(z.enum([...TERRAINS, 'wild']))
            .min(1)
            .max(3),
          ...tier,
        }),
      )
      .min(1)
      .max(3),
  }),
]);
export type Trial = z.infer<typeof trialSchema>;

const questSchema = z.strictObject({
  ...drawn,
  type: z.literal('quest'),
  tale,
  /** A site or a region of the map; for a story quest, one of a single hex. */
  place: idSchema,
  actions: z.int().min(0).max(3).default(1),
  trial: trialSchema,
  /** R5: the lore tokens and allies on a story quest. */
  lore: z.int().min(0).max(4).default(0),
  allies: z.int().min(0).max(4).default(0),
});
export type Quest = z.infer<typeof questSchema>;

/** R27. Kept face up until its action is used; then it is a trophy, unless the action discards it. */
const keptSchema = z.strictObject({ ...dealt, type: z.literal('kept'), abilities: z.tuple([cardActionSchema]) });

/** R68, R70: something that a scenario lets every hero do. */
export const actionCardSchema = z.strictObject({
  ...card,
  type: z.literal('action'),
  abilities: z.tuple([cardActionSchema.omit({ discard: true })]),
});
type ActionCard = z.infer<typeof actionCardSchema>;

export const adventureSchema = z.discriminatedUnion('type', [enemySchema, eventSchema, questSchema, keptSchema]);
export type AdventureCard = z.infer<typeof adventureSchema>;

/** R5. A story's event or enemy is met by each hero of whom this holds. */
const faces = z.union([z.literal('all'), terms.condition]).default('all');
export const storySchema = z.discriminatedUnion('type', [
  enemySchema.extend({ faces }),
  eventSchema.extend({ faces }),
  questSchema,
]);
export type StoryCard = z.infer<typeof storySchema>;

export const skillSchema = z.strictObject({
  ...dealt,
  type: z.literal('skill'),
  build: idSchema.optional(),
  attribute: z.enum(ATTRIBUTES),
  orbs: z
    .array(z.enum([...COLOURS, 'grey']))
    .min(1)
    .max(4),
  success: z.boolean().default(false),
  abilities: abilitiesSchema.min(1),
});
export type Skill = z.infer<typeof skillSchema>;

export const assetSchema = z.strictObject({
  ...dealt,
  type: z.literal('asset'),
  build: idSchema.optional(),
  kind: z.enum(ASSET_KINDS),
  cost: z.int().min(0).max(20),
  token: tokenSchema.optional(),
  abilities: abilitiesSchema.default([]),
  /** R14. Trading discards the goods for `gold`, at a kind of site or at one named place. */
  trade: z
    .strictObject({
      gold: amount,
      at: z.union([z.enum(SITE_KINDS), z.strictObject({ place: idSchema })]),
      actions: z.int().min(0).max(2).default(1),
      effects: effectsSchema.default([]),
    })
    .optional(),
});

/** R52. The `cost` of a personal one is only what the computer takes it to be worth. */
export const prizeSchema = assetSchema.omit({ lot: true }).extend({ kind: z.enum([...ASSET_KINDS, ...PERSONAL_KINDS]) });
export type Asset = z.infer<typeof prizeSchema> & { lot?: string };

const attribute = z.int().min(0).max(9);

export const heroSchema = z.strictObject({
  ...card,
  type: z.literal('hero'),
  body: attribute,
  mind: attribute,
  spirit: attribute,
  health: amount,
  speed: amount.max(5),
  hand: amount.max(9),
  gold: z.int().min(0).max(20),
  startsAt: z.enum(SITE_KINDS),
  tokens: z.array(tokenSchema).length(3),
  shape: shapeSchema.optional(),
  pack: packSchema.optional(),
  /** The most that it can carry. */
  flasks: amount.optional(),
  abilities: abilitiesSchema,
  setup: effectsSchema,
});
export type HeroCard = z.infer<typeof heroSchema>;

/** R70: as each round ends it goes `n` hexes toward a place, until it is within `halt` hexes of it. `there` then happens, each round. */
export const marchSchema = z.strictObject({
  n: amount.max(6),
  place: idSchema,
  halt: z.int().min(0).max(6).default(0),
  there: effectsSchema.default([]),
});
export type March = z.infer<typeof marchSchema>;

/** R68: as each round ends it rides toward the one `of` these heroes whose own counter is highest, as far as its `pace` adds up to. */
const huntSchema = z.strictObject({
  of: terms.group,
  counter: idSchema,
  pace: z.array(terms.change(-9, 9)).min(1).max(4),
  caught: effectsSchema.min(1),
});
export type Hunt = z.infer<typeof huntSchema>;

/** R43, R46: one phase of a villain. The next begins when this one is beaten, or as soon as `until` holds. */
export const villainSchema = z.strictObject({
  ...card,
  omens: omensSchema,
  type: z.literal('villain'),
  family: idSchema.optional(),
  health: z.int().min(1).max(40),
  /** Each is added to its health, as counted for the attacking hero, down to `leastHealth`. */
  healthChanges: z.array(terms.counted).max(4).default([]),
  leastHealth: amount,
  /** R46: below `leastHealth` it goes on falling, by half as much. */
  softLeast: z.boolean().optional(),
  token: tokenSchema,
  abilities: abilitiesSchema,
  reward: effectsSchema.default([]),
  /** R42: it cannot be fought in the turn in which the phase before it is beaten. */
  waits: z.boolean().optional(),
  until: terms.condition.optional(),
  hunt: huntSchema.optional(),
  march: marchSchema.optional(),
});
export type Villain = z.infer<typeof villainSchema>;

export type Card = AdventureCard | StoryCard | Skill | Asset | HeroCard | Villain | ActionCard | TwistCard | FamilyCard;
