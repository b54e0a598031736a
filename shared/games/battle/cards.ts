import { z } from 'zod';
import { figureSchema, STRANGER } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { type Check, checkCode } from '#shared/validate.ts';
import { FACES, MARKERS, STATS, TERRAINS, TIMINGS, TROOPS } from './constants.ts';

/** Names of game icons: a picture's subject, then up to two props. */
export const artSchema = z.tuple([idSchema], idSchema).refine((names) => names.length <= 3, checkCode('icons'));
const some = z.int().min(1).max(12);
const none = z.int().min(0).max(12);

/** An ability's `id` names it; `does` is all that the rules look at. */
const passive = <const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) =>
  z.strictObject({ id: idSchema, does: z.literal(does), ...shape });
const rolled = <const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) =>
  passive(does, { face: z.enum(FACES), ...shape });

/** B30-B34, B37-B39 */
export const abilitySchema = z.discriminatedUnion('does', [
  passive('stalker', { n: some }),
  passive('legion', {}),
  passive('unyielding', {}),
  passive('compelled', { n: some }),
  passive('aura', {}),
  passive('pursue', { n: some }),
  passive('doubleShot', {}),
  passive('rage', {}),
  passive('ferocity', {}),
  passive('immovable', { n: some }),
  passive('flying', {}),
  passive('flanking', {}),
  rolled('mark', { marker: z.enum(MARKERS) }),
  rolled('influence', { n: some }),
  rolled('drain', {}),
  rolled('regenerate', {}),
  rolled('horrify', {}),
  rolled('cursed', { n: some }),
  rolled('frenzy', {}),
  rolled('repel', { n: some }),
]);
export type Ability = z.infer<typeof abilitySchema>;
export type DiceAbility = Extract<Ability, { face: string }>;
export type Trait = Exclude<Ability, DiceAbility>['does'];

export const unitSchema = z.strictObject({
  id: idSchema,
  troop: z.enum(TROOPS),
  minion: z.boolean().optional(),
  /** At least 3, so that an army always fits its deployment hexes. */
  cost: z.int().min(3).max(50),
  move: some,
  attack: some,
  health: some,
  range: some.optional(),
  abilities: z.array(abilitySchema).max(4),
  figure: figureSchema.default(STRANGER),
});
export type UnitCard = z.infer<typeof unitSchema>;

/** It lasts until the turn ends. */
const boon = {
  stat: z.enum(STATS),
  n: z
    .int()
    .min(-6)
    .max(6)
    .refine((n) => n !== 0, checkCode('noChange')),
};

export const commandSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  copies: some,
  orders: z.discriminatedUnion('by', [
    z.strictObject({ by: z.literal('section'), counts: z.tuple([none, none, none]) }),
    z.strictObject({ by: z.literal('troop'), troop: z.enum(TROOPS), n: some }),
    z.strictObject({ by: z.literal('strength'), n: some }),
    z.strictObject({ by: z.literal('copy') }),
  ]),
  /** For each unit that it orders. */
  boons: z.array(z.strictObject(boon)).max(3).optional(),
});
export type CommandCard = z.infer<typeof commandSchema>;

const OWN_GROUPS = ['friend', 'infantry', 'cavalry', 'archers', 'minion', 'ordered'] as const;
/** `engaged` enemies are next to one of your units, and `near` ones within 3 hexes of one. */
export const ENEMY_GROUPS = ['enemy', 'engaged', 'near', 'panicked', 'poisoned'] as const;
/** Your unit, or the enemy's, in the combat under way. */
const FIGHTERS = ['ours', 'theirs'] as const;
export const NEAR = 3;

const effect = <const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) =>
  z.strictObject({ does: z.literal(does), ...shape });

const unitEffectSchema = z.discriminatedUnion('does', [
  effect('boon', boon),
  effect('heal', { n: some }),
  effect('damage', { n: some }),
  effect('blast', { n: some }),
  effect('mark', { marker: z.enum(MARKERS) }),
  effect('cleanse', {}),
  effect('order', {}),
  effect('shift', { n: some }),
  effect('strike', {}),
  effect('raise', {}),
  effect('assault', {}),
]);
export type UnitEffect = z.infer<typeof unitEffectSchema>;

const playerEffectSchema = z.discriminatedUnion('does', [
  effect('gainLore', { n: some }),
  effect('drainLore', { n: some }),
  effect('drawLore', { n: some }),
  effect('reroll', { n: some }),
]);
export type PlayerEffect = z.infer<typeof playerEffectSchema>;

const targetSchema = z.strictObject({
  group: z.enum([...OWN_GROUPS, ...ENEMY_GROUPS, ...FIGHTERS]),
  /** Up to this many; one when absent. */
  count: z.union([some, z.literal('all')]).optional(),
  effects: z.array(unitEffectSchema).min(1).max(3),
});
export type Target = z.infer<typeof targetSchema>;

export const loreSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  cost: z.int().min(0).max(6),
  when: z.enum(TIMINGS),
  target: targetSchema.optional(),
  effects: z.array(playerEffectSchema).max(3).optional(),
});
export type LoreCard = z.infer<typeof loreSchema>;

const conditionSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('holding'), terrain: z.enum(TERRAINS), n: some }),
  z.strictObject({ is: z.literal('invading'), n: some }),
  z.strictObject({ is: z.literal('engaging'), n: some }),
  z.strictObject({ is: z.literal('afflicting'), marker: z.enum(MARKERS) }),
  z.strictObject({ is: z.literal('slaying') }),
]);
export type Condition = z.infer<typeof conditionSchema>;

const scenarioRuleSchema = z.discriminatedUnion('gives', [
  z.strictObject({ gives: z.enum(['points', 'lore']), n: some, when: conditionSchema }),
  z.strictObject({ gives: z.literal('boon'), ...boon, on: z.enum(TERRAINS) }),
]);
export type ScenarioRule = z.infer<typeof scenarioRuleSchema>;

/** A half as its player sees it: the right-hand six hexes of the middle row, then four rows. Spaces are for the eye. */
const halfSchema = (letters: string, check: Check) =>
  z
    .array(z.string().regex(new RegExp(`^[ ${letters}]+$`), checkCode(check)))
    .refine((rows) => rows.map((row) => row.replaceAll(' ', '').length).join() === '6,11,12,11,12', checkCode('halfRows'));

export const scenarioSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  /** The lower goes first. */
  rank: z.int().min(1).max(999),
  terrain: halfSchema('.fhbr=', 'terrainMarks'),
  /** `x` is a deployment hex, a digit a banner of that value, `o` a faction banner, and `@` one with a banner of 2. */
  marks: halfSchema('.x1-3o@', 'deploymentMarks'),
  rules: z.array(scenarioRuleSchema).min(1).max(3),
});
export type ScenarioCard = z.infer<typeof scenarioSchema>;
