import { z } from 'zod';
import { combatEffectSchema } from './combat-effects.ts';
import { ATTRIBUTES, DAMAGE_KINDS, SITE_KINDS, STATS, TERRAINS } from './constants.ts';
import { amount, effectsSchema } from './effects.ts';

/** Paid before the effect. `exert` is a number of skill cards, and `damage` cannot be paid if it would defeat the hero. */
export const costSchema = z.strictObject({ pay: z.enum(['gold', 'exert', 'damage', 'lore', 'allies', 'trophy']), n: amount });
export type Cost = z.infer<typeof costSchema>;

/** A kind of site, a terrain, a road, or `wilds`: any hex with no site. */
export const whereSchema = z.enum([...SITE_KINDS, ...TERRAINS, 'road', 'wilds']);
export type Where = z.infer<typeof whereSchema>;

const always = z.literal('always');

const perkSchema = z.discriminatedUnion('perk', [
  z.strictObject({ when: always, perk: z.enum(STATS), n: z.int().min(-2).max(4) }),
  /** n more cards in tests of the attribute. It does not raise the limit on skills. */
  z.strictObject({ when: always, perk: z.literal('test'), attribute: z.enum(ATTRIBUTES), n: amount.max(6) }),
  /** Any die enters this terrain. A river still takes water. */
  z.strictObject({ when: always, perk: z.literal('stride'), terrain: z.enum(TERRAINS) }),
  /**
   * n more dice to explore, to rest in the wilds, or to retreat; n more cards drawn in training; assets cost n less;
   * goods trade for n more; damage from cards outside combat is n less; n more gold faces when initiative is counted.
   */
  z.strictObject({
    when: always,
    perk: z.enum(['explore', 'rest', 'retreat', 'train', 'discount', 'trade', 'ward', 'initiative']),
    n: amount.max(6),
  }),
  /** `might`: its attacks of this kind deal n more. `armour`: attacks of this kind deal it n less, but at least 1. */
  z.strictObject({ when: always, perk: z.enum(['might', 'armour']), kind: z.enum(DAMAGE_KINDS), n: amount }),
  /** Its attacks of this kind cannot be blocked. */
  z.strictObject({ when: always, perk: z.literal('pierce'), kind: z.enum(DAMAGE_KINDS) }),
  /**
   * `ford`: crosses rivers as if bridged. `steadfast`: is never delayed. `reroll`: once a turn, rerolls all unspent dice.
   * `scholar`: every orb counts as grey. `relentless`: its foe cannot retreat.
   */
  z.strictObject({ when: always, perk: z.enum(['ford', 'steadfast', 'reroll', 'scholar', 'relentless']) }),
]);
export type Perk = z.infer<typeof perkSchema>;

/** R27. Used on the hero's turn, at most once a turn. With `discard`, using it discards the card. */
export const cardActionSchema = z.strictObject({
  when: z.literal('action'),
  actions: z.int().min(0).max(3).default(1),
  at: whereSchema.optional(),
  cost: costSchema.optional(),
  effects: effectsSchema.min(1),
  discard: z.boolean().optional(),
});
export type CardAction = z.infer<typeof cardActionSchema>;

/** `won`: a fight. `defeated`: in a fight, once it is over. `event`: succeeding at one. `quest`: finishing one. */
export const TRIGGERS = [
  'turn',
  'won',
  'defeated',
  'rested',
  'trained',
  'bought',
  'learned',
  'trophy',
  'event',
  'quest',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** With a cost the hero is asked; without one it just happens. */
const triggeredSchema = z.strictObject({
  when: z.enum(TRIGGERS),
  at: whereSchema.optional(),
  cost: costSchema.optional(),
  effects: effectsSchema.min(1),
});
export type Triggered = z.infer<typeof triggeredSchema>;

const combatEffects = z.array(combatEffectSchema).min(1).max(3);

export const abilitySchema = z.discriminatedUnion('when', [
  perkSchema,
  cardActionSchema,
  triggeredSchema,
  /** R41. An action: challenges an undefeated hero in the same hex, each rival once a game. */
  z.strictObject({ when: z.literal('challenge'), reward: effectsSchema.min(1) }),
  /** R37 */
  z.strictObject({ when: z.literal('surge'), surges: amount.max(4), effects: combatEffects }),
  /** A combat action that takes no token. Only heroes pay a cost, or discard the card. */
  z.strictObject({
    when: z.literal('combat'),
    once: z.enum(['round', 'fight']),
    cost: costSchema.optional(),
    effects: combatEffects,
    discard: z.boolean().optional(),
  }),
  /** Just after the tokens are cast: in the first combat round, or in each. Before initiative is counted. */
  z.strictObject({ when: z.enum(['firstRound', 'eachRound']), effects: combatEffects }),
]);
export type Ability = z.infer<typeof abilitySchema>;
export const abilitiesSchema = z.array(abilitySchema).max(4);
