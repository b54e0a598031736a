import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { checkCode } from '#shared/validate.ts';
import { ATTACK_SYMBOLS, DEFENCE_SYMBOLS, INSPIRING, isMagic, MAGIC_SYMBOLS, MARKS, TRAITS, TRIGGERS } from './constants.ts';
import { language, terms } from './language.ts';

const amount = z.int().min(1).max(9);
/** `art` names game icons: the picture's subject, and then up to two props. */
export const pictured = {
  id: idSchema,
  art: z.tuple([idSchema], idSchema).refine((names) => names.length <= 3, checkCode('icons')),
};

export const abilitiesSchema = z.array(language.ability).max(4);

const weaponSchema = z
  .strictObject({
    id: idSchema,
    range: z.int().min(1).max(4),
    /** A spell attack has none: it rolls the wizard's level. */
    dice: amount.optional(),
    symbol: z.enum(ATTACK_SYMBOLS),
    damage: amount,
    sweep: z.boolean().optional(),
    traits: z.partialRecord(z.enum(TRAITS), amount).optional(),
  })
  .refine(({ dice, symbol }) => isMagic(symbol) === (dice === undefined), {
    path: ['dice'],
    error: checkCode('weaponDice'),
  })
  .refine(({ sweep, range, symbol }) => !sweep || (range === 1 && !isMagic(symbol)), {
    path: ['sweep'],
    error: checkCode('sweepRange'),
  });
export type Weapon = z.infer<typeof weaponSchema>;

/** What a gambit, a printed action or a reaction does. Its `self` is the wizard, or the fighter that acts or reacts. */
const powerSchema = z.strictObject({
  /** Makes it a reaction. */
  on: z.enum(TRIGGERS).optional(),
  spell: z.strictObject({ symbol: z.enum(MAGIC_SYMBOLS), n: amount, mark: z.enum(MARKS).optional() }).optional(),
  effects: language.effects,
});
export type Power = z.infer<typeof powerSchema>;

const objectiveSchema = z.strictObject({
  type: z.literal('objective'),
  ...pictured,
  glory: z.int().min(1).max(5),
  when: z.enum(['immediate', 'end', 'final']),
  goal: terms.condition,
});
export type Objective = z.infer<typeof objectiveSchema>;

const gambitSchema = z.strictObject({ type: z.literal('gambit'), ...pictured, power: powerSchema });

const upgradeSchema = z.strictObject({
  type: z.literal('upgrade'),
  ...pictured,
  for: z.enum(['leader', 'wizard']).optional(),
  abilities: abilitiesSchema.default([]),
  weapon: weaponSchema.optional(),
  power: powerSchema.optional(),
});
export type Upgrade = z.infer<typeof upgradeSchema>;

export const deckCardSchema = z.discriminatedUnion('type', [objectiveSchema, gambitSchema, upgradeSchema]);
export type DeckCard = z.infer<typeof deckCardSchema>;

const fighterSchema = z.strictObject({
  type: z.literal('fighter'),
  id: idSchema,
  leader: z.boolean().default(false),
  move: amount,
  defence: z.strictObject({ dice: amount, symbol: z.enum(DEFENCE_SYMBOLS) }),
  wounds: amount,
  level: z.int().min(0).max(3).default(0),
  marks: z.array(z.enum(MARKS)).max(MARKS.length).default([]),
  weapons: z.array(weaponSchema).min(1).max(3),
  power: powerSchema.optional(),
  abilities: abilitiesSchema.default([]),
  /** A30: what the better profile adds. */
  inspired: abilitiesSchema.min(1),
});
export type FighterCard = z.infer<typeof fighterSchema>;

export const warbandSchema = z.strictObject({
  ...pictured,
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, checkCode('colour')),
  /** Either each fighter for a deed of its own, or all on the field for what the warband has reached. */
  inspire: z.union([z.strictObject({ each: z.enum(INSPIRING) }), z.strictObject({ all: terms.condition })]),
  fighters: z.array(fighterSchema).min(1).max(7),
  /** Its ready-made deck is taken from them. */
  cards: z.array(deckCardSchema).max(200),
});
export type Warband = z.infer<typeof warbandSchema>;

export type Card = DeckCard | FighterCard;

export const KINDS = ['objective', 'ploy', 'spell', 'reaction', 'upgrade'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(card: DeckCard): Kind {
  if (card.type !== 'gambit') return card.type;
  return card.power.on ? 'reaction' : card.power.spell ? 'spell' : 'ploy';
}
