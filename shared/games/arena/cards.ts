import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { checkCode, type Refuse, refinement } from '#shared/validate.ts';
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
  type Standing,
  type Stat,
  TRAITS,
  TRIGGERS,
} from './constants.ts';

const amount = z.int().min(1).max(9);
/** `art` names game icons: the picture's subject, and then up to two props. */
const pictured = {
  id: idSchema,
  art: z.tuple([idSchema], idSchema).refine((names) => names.length <= 3, checkCode('icons')),
};

const MAY_FALL: Stat[] = ['move', 'defence', 'level', 'dice', 'damage'];
const NOT_OF_ATTACKS: Stat[] = ['move', 'wounds', 'defence', 'armour', 'steadfast', 'surefoot', 'level', 'support'];

function validateBoost({ stat, n, when }: { stat: Stat; n: number; when?: string }, refuse: Refuse): void {
  if (n === 0) refuse(['n'], 'noChange');
  if (n < 0 && !MAY_FALL.includes(stat)) refuse(['n'], 'cannotFall', { stats: MAY_FALL.join(', ') });
  if (when && stat === 'wounds') refuse(['when'], 'woundsCondition');
  else if (when === 'melee' && NOT_OF_ATTACKS.includes(stat)) refuse(['when'], 'meleeCondition', { stat });
}

const boostSchema = z
  .strictObject({
    stat: z.enum(STATS),
    n: z.int().min(-3).max(3).default(1),
    /** `melee` means with an attack of range 1. */
    when: z.enum(['melee', 'charged', 'holding', 'wounded']).optional(),
  })
  .superRefine(refinement(validateBoost));
const boostsSchema = z.array(boostSchema).max(4);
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
  .refine(({ dice, symbol }) => isMagic(symbol) === (dice === undefined), {
    path: ['dice'],
    error: checkCode('weaponDice'),
  })
  .refine(({ sweep, range, symbol }) => !sweep || (range === 1 && !isMagic(symbol)), {
    path: ['sweep'],
    error: checkCode('sweepRange'),
  });
export type Weapon = z.infer<typeof weaponSchema>;

export const lastingSchema = z.strictObject({
  boost: boostSchema.refine(({ stat }) => stat !== 'wounds', {
    path: ['stat'],
    error: checkCode('woundsBoost'),
  }),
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
  effects: z.array(effectSchema).min(1).max(4),
});
export type Power = z.infer<typeof powerSchema>;

const YES_OR_NO: string[] = ['token', 'leaderHolds', 'leaderAway', 'homeClear', 'leaderStands', 'unbroken'] satisfies Standing[];

const goalSchema = z
  .strictObject({ measure: z.enum([...DEEDS, ...STANDINGS]), n: amount.default(1), number: amount.optional() })
  .refine(({ measure, number }) => (measure === 'token') === (number !== undefined), {
    path: ['number'],
    error: checkCode('tokenNumber'),
  })
  .refine(({ measure, n }) => n === 1 || !YES_OR_NO.includes(measure), {
    path: ['n'],
    error: checkCode('yesOrNo'),
  });
export type Goal = z.infer<typeof goalSchema>;

const objectiveSchema = z
  .strictObject({
    type: z.literal('objective'),
    ...pictured,
    glory: z.int().min(1).max(5),
    when: z.enum(['immediate', 'end', 'final']),
    goal: goalSchema,
  })
  .refine(({ when, goal }) => when !== 'immediate' || isDeed(goal.measure), {
    path: ['goal', 'measure'],
    error: checkCode('immediateDeed'),
  });
export type Objective = z.infer<typeof objectiveSchema>;

const gambitSchema = z.strictObject({ type: z.literal('gambit'), ...pictured, power: powerSchema });

const upgradeSchema = z.strictObject({
  type: z.literal('upgrade'),
  ...pictured,
  for: z.enum(['leader', 'wizard']).optional(),
  boosts: boostsSchema.default([]),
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
  /** A30: what the better profile adds. */
  inspired: boostsSchema.min(1),
});
export type FighterCard = z.infer<typeof fighterSchema>;

export const warbandSchema = z.strictObject({
  ...pictured,
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, checkCode('colour')),
  /** Either each fighter for a deed of its own, or all on the field for what the warband has reached. */
  inspire: z.union([z.strictObject({ each: z.enum(INSPIRING) }), z.strictObject({ all: goalSchema })]),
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
