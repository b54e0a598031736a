import { z } from 'zod';
import { figureSchema, STRANGER } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { type Check, checkCode } from '#shared/validate.ts';
import { FACES, MARKERS, TIMINGS, TROOPS } from './constants.ts';
import { language } from './language.ts';

/** Names of game icons: a picture's subject, then up to two props. */
export const artSchema = z.tuple([idSchema], idSchema).refine((names) => names.length <= 3, checkCode('icons'));
const some = z.int().min(1).max(12);
const none = z.int().min(0).max(12);

/** An ability's `id` names it; `does` is all that the rules look at. */
const keyword = <const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) =>
  z.strictObject({ id: idSchema, does: z.literal(does), ...shape });
const rolled = <const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) =>
  keyword(does, { face: z.enum(FACES), ...shape });

/** B30-B34, B37-B39: the abilities that bend a rule, or to which dice are committed. */
const keywordSchema = z.discriminatedUnion('does', [
  keyword('unyielding', {}),
  keyword('compelled', { n: some }),
  keyword('support', {}),
  keyword('doubleShot', {}),
  keyword('ferocity', {}),
  keyword('flying', {}),
  keyword('flanking', {}),
  rolled('mark', { marker: z.enum(MARKERS) }),
  rolled('influence', { n: some }),
  rolled('drain', {}),
  rolled('regenerate', {}),
  rolled('horrify', {}),
  rolled('cursed', { n: some }),
  rolled('frenzy', {}),
  rolled('repel', { n: some }),
]);
export type KeywordAbility = z.infer<typeof keywordSchema>;
export type DiceAbility = Extract<KeywordAbility, { face: string }>;
export type Keyword = Exclude<KeywordAbility, DiceAbility>['does'];

const [passive, trigger, replacement] = language.abilities;
const named = { id: idSchema };
const unitAbilitySchema = z.union([
  keywordSchema,
  z.discriminatedUnion('when', [passive.extend(named), trigger.extend(named), replacement.extend(named)]),
]);
export type UnitAbility = z.infer<typeof unitAbilitySchema>;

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
  abilities: z.array(unitAbilitySchema).max(4),
  figure: figureSchema.default(STRANGER),
});
export type UnitCard = z.infer<typeof unitSchema>;

export const keywordsOf = ({ abilities }: UnitCard): KeywordAbility[] => abilities.filter((ability) => 'does' in ability);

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
  /** Their target is each unit that it orders, as it is ordered. */
  effects: language.effects.optional(),
});
export type CommandCard = z.infer<typeof commandSchema>;

export const loreSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  cost: z.int().min(0).max(6),
  when: z.enum(TIMINGS),
  effects: language.effects,
});
export type LoreCard = z.infer<typeof loreSchema>;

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
  abilities: z.array(language.ability).min(1).max(4),
});
export type ScenarioCard = z.infer<typeof scenarioSchema>;
