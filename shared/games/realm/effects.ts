import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { ASSET_KINDS, ATTRIBUTES, COLOURS, SITE_KINDS } from './constants.ts';

export const amount = z.int().min(1).max(20);
export const modifier = z.int().min(-3).max(3).default(0);
const attribute = z.enum(ATTRIBUTES);
const colour = z.enum(COLOURS);

/** R45. `raise` puts a zombie at a place; `shamble` moves every zombie n hexes toward its nearest city. */
export const omenSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('raise'), place: idSchema }),
  z.strictObject({ do: z.literal('shamble'), n: amount.max(4) }),
]);
export type Omen = z.infer<typeof omenSchema>;

/** What a card does to a hero outside a fight. An effect with no possible target does nothing. */
export const effectSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['gold', 'loseGold', 'lore', 'loseLore', 'allies', 'loseAllies', 'damage', 'heal']), n: amount }),
  z.strictObject({ do: z.enum(['healAll', 'delay']) }),
  /** The hero chooses what it discards. */
  z.strictObject({ do: z.enum(['drawSkills', 'discardSkills']), n: amount }),
  /** Of the hero's choice unless a colour is named. */
  z.strictObject({ do: z.literal('trophy'), colour: colour.optional() }),
  z.strictObject({ do: z.literal('loseTrophy') }),
  /** May learn a skill from the hand without trophies. */
  z.strictObject({ do: z.literal('learn'), attribute: attribute.optional() }),
  /** May take an asset from any market, free. */
  z.strictObject({ do: z.literal('takeAsset'), kind: z.enum(ASSET_KINDS).optional(), maxCost: amount.optional() }),
  /** `findAsset` gains the top card of the asset deck; `loseAsset` discards one of the hero's choice. */
  z.strictObject({ do: z.enum(['findAsset', 'loseAsset']) }),
  /** `move` is up to n hexes, whatever the terrain and rivers; `rollMove` is a move with n dice. */
  z.strictObject({ do: z.enum(['move', 'rollMove']), n: amount.max(6) }),
  /** As `move`, up to as many hexes as the attribute. */
  z.strictObject({ do: z.literal('moveBy'), attribute }),
  /** May go straight to any site of this kind. */
  z.strictObject({ do: z.literal('travel'), to: z.enum(SITE_KINDS) }),
  /** More actions this turn. Outside the hero's own turn it does nothing. */
  z.strictObject({ do: z.literal('actions'), n: amount.max(3) }),
  /** Resolves the top card of an adventure deck. */
  z.strictObject({ do: z.literal('adventure'), colour }),
  /**
   * `quest`: may attempt another held quest from here, free. `wakeGem`: turns a spent gem face up.
   * `shop`: shops in a market of the hero's choice, from here. `train`: trains, free.
   */
  z.strictObject({ do: z.enum(['quest', 'wakeGem', 'shop', 'train']) }),
  /** Takes up to n gold from the richest rival. */
  z.strictObject({ do: z.literal('steal'), n: amount }),
  ...omenSchema.options,
  /** `raiseHere` raises a zombie in the hero's hex. `banish` destroys one of the hero's choice, for no bounty. */
  z.strictObject({ do: z.enum(['raiseHere', 'banish']) }),
]);
export type Effect = z.infer<typeof effectSchema>;
export const effectsSchema = z.array(effectSchema).max(4);
