import { z } from 'zod';
import { idSchema } from '../../id';
import {
  ATTACK_SYMBOLS,
  DEEDS,
  DEFENCE_SYMBOLS,
  INSPIRING,
  isDeed,
  isMagic,
  MAGIC_SYMBOLS,
  MARKS,
  STANDINGS,
  STATS,
  TRAITS,
  TRIGGERS,
} from './words';

const amount = z.int().min(1).max(9);
/** `art` names game icons: the picture's subject, and then up to two props. */
const pictured = { id: idSchema, art: z.tuple([z.string()], z.string()) };

const boostSchema = z
  .strictObject({
    stat: z.enum(STATS),
    n: z.int().min(-3).max(3).default(1),
    /** `melee` means with an attack of range 1. */
    when: z.enum(['melee', 'charged', 'holding', 'wounded']).optional(),
  })
  .refine(({ stat, n, when }) => stat !== 'wounds' || (n > 0 && !when), 'a wound limit can only rise, and for good');
export type Boost = z.infer<typeof boostSchema>;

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
  .refine(({ dice, symbol }) => isMagic(symbol) === (dice === undefined), 'a weapon has dice, and a spell attack has none')
  .refine(({ sweep, range, symbol }) => !sweep || (range === 1 && !isMagic(symbol)), 'a sweep is a weapon of range 1');
export type Weapon = z.infer<typeof weaponSchema>;

export const lastingSchema = z.strictObject({
  boost: boostSchema.refine(({ stat }) => stat !== 'wounds', 'a wound limit can only rise, and for good'),
  /** Whichever it is, it ends with the round's activations at the latest. */
  until: z.enum(['attack', 'activation', 'round']),
});

const effectSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['damage', 'heal', 'push', 'draw', 'glory']), n: amount }),
  z.strictObject({ do: z.enum(['guard', 'inspire', 'tire', 'refresh', 'recall', 'attack']) }),
  lastingSchema.extend({ do: z.literal('boost') }),
]);
export type Effect = z.infer<typeof effectSchema>;

/** What a gambit, a printed action or a reaction does. Its actor is the wizard, or the fighter that acts or reacts. */
const powerSchema = z.strictObject({
  /** Makes it a reaction. */
  on: z.enum(TRIGGERS).optional(),
  spell: z.strictObject({ symbol: z.enum(MAGIC_SYMBOLS), n: amount, mark: z.enum(MARKS).optional() }).optional(),
  /** `self` is the actor, `foe` the other side of the attack, and `fallen` a friend who is out of action. */
  aim: z.enum(['none', 'self', 'foe', 'friend', 'enemy', 'fallen', 'friends', 'enemies']),
  /** Hexes from the actor. */
  within: amount.optional(),
  only: z.enum(['wounded', 'holding', 'engaged', 'leader', 'follower']).optional(),
  effects: z.array(effectSchema).min(1),
});
export type Power = z.infer<typeof powerSchema>;

const goalSchema = z
  .strictObject({ measure: z.enum([...DEEDS, ...STANDINGS]), n: amount.default(1), number: amount.optional() })
  .refine(({ measure, number }) => (measure === 'token') === (number !== undefined), 'only a token has a number, and it must');
export type Goal = z.infer<typeof goalSchema>;

const objectiveSchema = z
  .strictObject({
    type: z.literal('objective'),
    ...pictured,
    glory: z.int().min(1).max(5),
    when: z.enum(['immediate', 'end', 'final']),
    goal: goalSchema,
  })
  .refine(({ when, goal }) => when !== 'immediate' || isDeed(goal.measure), 'an immediate objective is scored by a deed');
export type Objective = z.infer<typeof objectiveSchema>;

const gambitSchema = z
  .strictObject({ type: z.literal('gambit'), ...pictured, power: powerSchema })
  .refine(
    ({ power }) => power.on || power.spell || (power.aim !== 'self' && power.aim !== 'foe' && !power.within),
    'a ploy has no fighter of its own to aim from',
  );
export type Gambit = z.infer<typeof gambitSchema>;

const upgradeSchema = z.strictObject({
  type: z.literal('upgrade'),
  ...pictured,
  for: z.enum(['leader', 'wizard']).optional(),
  boosts: z.array(boostSchema).default([]),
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
  marks: z.array(z.enum(MARKS)).default([]),
  weapons: z.array(weaponSchema).min(1),
  power: powerSchema.optional(),
  /** A30: what the better profile adds. */
  inspired: z.array(boostSchema).min(1),
});
export type FighterCard = z.infer<typeof fighterSchema>;

export const warbandSchema = z.strictObject({
  ...pictured,
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
  /** Either each fighter for a deed of its own, or all on the field for what the warband has reached. */
  inspire: z.union([z.strictObject({ each: z.enum(INSPIRING) }), z.strictObject({ all: goalSchema })]),
  fighters: z.array(fighterSchema).min(1).max(7),
  /** They are its ready-made deck too. */
  cards: z.array(deckCardSchema),
});
export type Warband = z.infer<typeof warbandSchema>;

export type Card = DeckCard | FighterCard;

export const KINDS = ['objective', 'ploy', 'spell', 'reaction', 'upgrade'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(card: DeckCard): Kind {
  if (card.type !== 'gambit') return card.type;
  return card.power.on ? 'reaction' : card.power.spell ? 'spell' : 'ploy';
}
