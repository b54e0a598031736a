import { type ZodType, z } from 'zod';
import type { Passive, Replacement, Trigger } from '#shared/cards/effects.ts';
import {
  amount,
  effectsSchema,
  FIGHTING_PERKS,
  fightLanguage,
  language,
  MOMENTS,
  type Moment,
  type PerkName,
  terms,
  type Verb,
} from './language.ts';

/** R27. Used on the hero's turn, at most once a turn. With `discard`, using it discards the card. */
export const cardActionSchema = z.strictObject({
  when: z.literal('action'),
  actions: z.int().min(0).max(3).default(1),
  if: terms.condition.optional(),
  cost: language.cost.optional(),
  effects: effectsSchema.min(1),
  discard: z.boolean().optional(),
});
export type CardAction = z.infer<typeof cardActionSchema>;

/** The kinds of ability that Realm adds to those of the card language. */
const ownAbilities = [
  cardActionSchema,
  /** R41. An action: challenges an undefeated hero in the same hex, each rival once a game. */
  z.strictObject({ when: z.literal('challenge'), reward: effectsSchema.min(1) }),
  /** R37 */
  z.strictObject({ when: z.literal('surge'), surges: amount.max(4), effects: fightLanguage.effects }),
  /** A combat action that takes no token. Only heroes pay a cost, or discard the card. */
  z.strictObject({
    when: z.literal('combat'),
    once: z.enum(['round', 'fight']),
    cost: language.cost.optional(),
    effects: fightLanguage.effects,
    discard: z.boolean().optional(),
  }),
  /** Just after the tokens are cast: in the first combat round, or in each. Before initiative is counted. */
  z.strictObject({ when: z.literal('firstRound'), effects: fightLanguage.effects }),
  z.strictObject({ when: z.literal('eachRound'), from: z.int().min(2).max(9).optional(), effects: fightLanguage.effects }),
] as const;

/** The card language's abilities, with the words that the schema lets through. */
export type CommonAbility = (Passive & { stat: PerkName }) | (Trigger<Verb> & { when: Moment }) | Replacement<Verb>;
export type Ability = CommonAbility | z.infer<(typeof ownAbilities)[number]>;

export type FightAbility = Extract<Ability, { when: 'surge' | 'combat' | 'firstRound' | 'eachRound' }>;
export const isForFights = (ability: Ability): ability is FightAbility =>
  ability.when === 'surge' || ability.when === 'combat' || ability.when === 'firstRound' || ability.when === 'eachRound';

/** Whether a side may choose it as its combat action. */
export const isCombatAction = ({ when }: Ability): boolean => when === 'surge' || when === 'combat';

/** Whether it is a lasting bonus that counts in a fight. */
export const isFightingPerk = (ability: Ability): boolean =>
  ability.when === 'always' && FIGHTING_PERKS.some((perk) => perk === ability.stat);

/** Whether an ability happens as this combat round begins. */
export const opens = (ability: Ability, round: number): boolean =>
  ability.when === 'firstRound' ? round === 1 : ability.when === 'eachRound' && round >= (ability.from ?? 1);

const COMMON = new Set<string>(['always', 'instead', ...MOMENTS]);
export const isCommon = (ability: Ability | MarkerAbility): ability is CommonAbility => COMMON.has(ability.when);

export const abilitySchema = z.discriminatedUnion('when', [...language.abilities, ...ownAbilities]) as ZodType<Ability>;
export const abilitiesSchema = z.array(abilitySchema).max(4);

export const commonAbilitySchema = language.ability as ZodType<CommonAbility>;

/** R45. `met` happens to a hero that enters the marker's hex. `destroy` is an action there, which removes it and pays a bounty. */
const markerAbilities = [
  z.strictObject({ when: z.literal('met'), effects: effectsSchema.min(1) }),
  /** R68: a hunting villain stops in its hex, which removes it. The effects happen to the quarry. */
  z.strictObject({ when: z.literal('sprung'), effects: effectsSchema.default([]) }),
  cardActionSchema.omit({ discard: true }).extend({ when: z.literal('destroy'), effects: effectsSchema.default([]) }),
] as const;
export type MarkerAbility = CommonAbility | z.infer<(typeof markerAbilities)[number]>;
export const markerAbilitySchema = z.discriminatedUnion('when', [
  ...language.abilities,
  ...markerAbilities,
]) as ZodType<MarkerAbility>;
