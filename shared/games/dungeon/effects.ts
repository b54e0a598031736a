import { z } from 'zod';
import { CONDITIONS, PERKS } from './constants.ts';

export const amount = z.int().min(1).max(30);
const damage = z.int().min(0).max(9);
const bonus = z.int().min(0).max(20);
const tiles = z.int().min(0).max(4);

/** An attack on a hero. */
export const blowSchema = z.strictObject({ bonus, damage, miss: damage.optional(), condition: z.enum(CONDITIONS).optional() });
export type Blow = z.infer<typeof blowSchema>;

const COUNTED_EFFECTS = ['heal', 'hurt', 'shift', 'aim', 'guard', 'blast', 'smite', 'flung'] as const;
// biome-ignore format: a list of words reads best filled
const PLAIN_EFFECTS = [
  'cure', 'recharge', 'tire', 'again', 'surge', 'treasure', 'loseItem', 'experience', 'loseExperience',
  'encounter', 'monster', 'ambush', 'rouse', 'mend', 'scout', 'push', 'pull', 'stun',
] as const;

/** Each happens to one hero, the "you" of its text. `push`, `pull` and `stun` act on the monster that it has just hit. */
const simple = [
  z.strictObject({ do: z.enum(COUNTED_EFFECTS), n: amount }),
  z.strictObject({ do: z.enum(PLAIN_EFFECTS) }),
  z.strictObject({ do: z.literal('condition'), condition: z.enum(CONDITIONS) }),
  z.strictObject({ do: z.literal('struck'), blow: blowSchema }),
] as const;
const simpleEffects = z.array(z.discriminatedUnion('do', simple)).max(3);

export const effectSchema = z.discriminatedUnion('do', [
  ...simple,
  /** `near` is within 1 tile, and `one` is a chosen hero that near. */
  z.strictObject({ do: z.literal('each'), who: z.enum(['tile', 'near', 'all', 'one']), effects: simpleEffects.min(1) }),
  z.strictObject({ do: z.literal('roll'), need: z.int().min(2).max(20), pass: simpleEffects, fail: simpleEffects }),
]);
export type Effect = z.infer<typeof effectSchema>;
export const effectsSchema = z.array(effectSchema).min(1).max(4);

export const perksSchema = z.partialRecord(z.enum(PERKS), z.int().min(-5).max(10));
export type Perks = z.infer<typeof perksSchema>;

const attackSchema = z.strictObject({
  use: z.literal('attack'),
  reach: z.union([z.literal('adjacent'), tiles]),
  /** It attacks every adjacent foe, or every foe on its target's tile. */
  area: z.boolean().optional(),
  bonus,
  damage,
  miss: damage.optional(),
  hit: effectsSchema.optional(),
  after: effectsSchema.optional(),
});
export type Attack = z.infer<typeof attackSchema>;

export const REACTIONS = ['reroll', 'parry', 'cancel'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const abilitySchema = z.discriminatedUnion('use', [
  attackSchema,
  /** Free, in its holder's hero phase. */
  z.strictObject({ use: z.literal('action'), effects: effectsSchema }),
  /** To a miss, a hit or an encounter: its holder's own or, with `near`, that of any hero within 1 tile. */
  z.strictObject({ use: z.enum(REACTIONS), near: z.boolean().optional() }),
  z.strictObject({ use: z.literal('passive'), perks: perksSchema }),
]);
export type Ability = z.infer<typeof abilitySchema>;

/** D14. One line of a monster's card: when it applies is part of what it does. */
export const tacticSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['strike', 'sweep', 'skirmish']), blow: blowSchema }),
  z.strictObject({ do: z.enum(['charge', 'hunt', 'shoot', 'blast', 'swarm']), within: tiles, blow: blowSchema }),
  z.strictObject({ do: z.enum(['explore', 'summon']) }),
  z.strictObject({ do: z.literal('advance'), tiles: amount }),
]);
export type Tactic = z.infer<typeof tacticSchema>;
