import { z } from 'zod';
import { ATTRIBUTES, DAMAGE_KINDS, DAMAGE_SYMBOLS, SYMBOLS } from './constants.ts';
import { amount, modifier } from './language.ts';

const attribute = z.enum(ATTRIBUTES);

/** What an ability does in a fight, for a hero or an enemy. "Foe" is the other side; tokens are unspent ones. */
export const combatEffectSchema = z.discriminatedUnion('do', [
  /** Deals damage. It is no attack, and shields block it unless `pierce` is set. */
  z.strictObject({ do: z.literal('strike'), n: amount, kind: z.enum(DAMAGE_KINDS), pierce: z.boolean().optional() }),
  /** `suffer`: takes damage itself. `guard`: prevents the next n damage this combat round. */
  z.strictObject({ do: z.enum(['heal', 'suffer', 'guard']), n: amount }),
  /** One token, chosen by the user. `restore` recasts one of its own that was spent before this ability. */
  z.strictObject({ do: z.enum(['flipOwn', 'flipFoe', 'recastFoe', 'removeFoe', 'restore']) }),
  /** `recastOwn`: any number of its own, chosen by the user. */
  z.strictObject({ do: z.enum(['recastOwn', 'flipAllFoe', 'recastAllFoe']) }),
  /** Removes for the combat round all the foe's tokens that show the symbol. */
  z.strictObject({ do: z.literal('removeAll'), symbol: z.enum(SYMBOLS) }),
  /** Its tokens with the symbol count double for the rest of the combat round. */
  z.strictObject({ do: z.literal('empower'), symbol: z.enum([...DAMAGE_SYMBOLS, 'shield']) }),
  /**
   * For the rest of the combat round. `reflect`: damage that it takes from attacks is also dealt to the foe, as magic.
   * `silence`: the foe cannot spend surges on abilities.
   */
  z.strictObject({ do: z.enum(['reflect', 'silence']) }),
  /** Takes n combat actions in a row, straight after this one. */
  z.strictObject({ do: z.literal('again'), n: amount.max(2) }),
  /** Heroes only: makes a test, and deals 1 damage for each success. */
  z.strictObject({ do: z.literal('testStrike'), attribute, modifier, kind: z.enum(DAMAGE_KINDS) }),
  /** Heroes only: explores, and deals 1 physical damage for each die that shows the hex's terrain. */
  z.strictObject({ do: z.literal('exploreStrike') }),
  /** Paid with any number X of surges: deals X physical damage, unless the foe spends X surges. */
  z.strictObject({ do: z.literal('overpower') }),
  /** Heroes only. */
  z.strictObject({ do: z.enum(['gold', 'drawSkills']), n: amount }),
  /** These touch only a foe that is a hero. The discards are at random. */
  z.strictObject({ do: z.enum(['foeLosesGold', 'foeDiscards']), n: amount }),
  z.strictObject({ do: z.literal('foeDelayed') }),
  /** Enemies only: the fight ends with no winner. */
  z.strictObject({ do: z.literal('flee') }),
  /** R46. Uses a surge ability of a random enemy among the combat discards, at no further cost. */
  z.strictObject({ do: z.literal('borrow') }),
]);
export type CombatEffect = z.infer<typeof combatEffectSchema>;
