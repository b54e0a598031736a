import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { abilitySchema, amount, effectsSchema, perksSchema, tacticSchema } from './effects.ts';

/** `art` names one to three game icons: the subject, then smaller props. */
export const pictured = { id: idSchema, art: z.array(idSchema).min(1).max(3) };
const card = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ ...pictured, type: z.literal(type), ...shape });

export const heroSchema = card('hero', {
  role: z.enum(['fighter', 'paladin', 'cleric', 'rogue', 'wizard']),
  ac: amount,
  hp: amount,
  speed: amount.max(12),
  surge: amount,
  trait: perksSchema,
  /** The power that it always has. */
  fixed: idSchema,
  /** The ready-made pick of its other four. */
  pick: z.array(idSchema).length(4),
});

export const POWER_KINDS = ['atWill', 'daily', 'utility'] as const;
export const powerSchema = card('power', { hero: idSchema, kind: z.enum(POWER_KINDS), ability: abilitySchema });

const tactics = z.array(tacticSchema).min(1).max(5);
export const monsterSchema = card('monster', { ac: amount, hp: amount, experience: amount, copies: amount.max(10), tactics });

export const villainSchema = card('villain', {
  ac: amount,
  hp: amount,
  /** Its level. */
  experience: amount,
  /** Its base is two squares by two. */
  large: z.boolean().optional(),
  tactics,
  /** Its second form, taken when `at` or fewer HP are left. */
  enraged: z.strictObject({ at: amount, figure: idSchema, ac: amount, tactics }).optional(),
});

/** How an object looks on the board, unless it has a figure. */
const prop = z.enum(['bell', 'crystal', 'crown', 'key']).optional();
export const objectSchema = z.discriminatedUnion('type', [
  /** It stands in the way until it is destroyed, and helps the monsters meanwhile. */
  card('fixture', { ac: amount, hp: amount, perks: z.partialRecord(z.enum(['foeAttack', 'foeDefence']), amount), prop }),
  /** Its perks affect whoever carries it. One with HP is a captive, who loses 1 whenever a monster hits the escort. */
  card('burden', { hp: amount.optional(), perks: perksSchema, prop }),
]);

const marker = { within: z.int().min(0).max(1), moves: z.boolean().optional(), effects: effectsSchema };
export const encounterSchema = z.discriminatedUnion('type', [
  card('event', { effects: effectsSchema }),
  card('attack', { effects: effectsSchema }),
  card('environment', {
    perks: perksSchema,
    /** What befalls a hero that ends its phase so. */
    toll: z.strictObject({ when: z.enum(['alone', 'crowded', 'still']), effects: effectsSchema }).optional(),
  }),
  card('curse', { perks: perksSchema, lift: z.enum(['roll', 'kill', 'still', 'explore']) }),
  card('trap', { ...marker, difficulty: z.int().min(2).max(20) }),
  card('hazard', marker),
]);

export const treasureSchema = z.discriminatedUnion('type', [
  /** One that is not passive turns over when used, or with `once` is discarded. */
  card('item', { price: z.int().min(1).max(9999), once: z.boolean().optional(), ability: abilitySchema }),
  card('blessing', { perks: perksSchema }),
  card('fortune', { effects: effectsSchema }),
]);

export type Card = z.infer<
  | typeof heroSchema
  | typeof powerSchema
  | typeof monsterSchema
  | typeof villainSchema
  | typeof objectSchema
  | typeof encounterSchema
  | typeof treasureSchema
>;
export type CardOf<Type extends Card['type']> = Extract<Card, { type: Type }>;
