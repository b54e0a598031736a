import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { MOST_DANGER } from './constants.ts';
import {
  type Ability,
  abilitiesSchema as abilities,
  amount,
  blowSchema,
  bonus,
  damage,
  language,
  type Team,
  terms,
} from './language.ts';

const { effects } = language;
const tiles = z.int().min(0).max(4);

const attackSchema = z.strictObject({
  as: z.literal('attack'),
  reach: z.union([z.literal('adjacent'), tiles]),
  /** It attacks every adjacent foe, or every foe on its target's tile. */
  area: z.boolean().optional(),
  bonus,
  damage,
  miss: damage.optional(),
  /** Their `other` is the foe that was hit. */
  hit: effects.optional(),
  after: effects.optional(),
});
export type Attack = z.infer<typeof attackSchema>;

export const REACTIONS = ['reroll', 'parry', 'cancel'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How a power or an item is used. */
const useSchema = z.discriminatedUnion('as', [
  attackSchema,
  /** Free, in its holder's hero phase. */
  z.strictObject({ as: z.literal('action'), effects }),
  /** To a miss, a hit or an encounter: its holder's own or, with `near`, that of any hero within 1 tile. Its `effects` follow. */
  z.strictObject({ as: z.enum(REACTIONS), near: z.boolean().optional(), effects: effects.optional() }),
]);
export type Use = z.infer<typeof useSchema>;
const held = { use: useSchema.optional(), abilities };

/** D14. One line of a monster's card: when it applies is part of what it does. */
const tacticSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['strike', 'sweep', 'skirmish']), blow: blowSchema }),
  z.strictObject({ do: z.enum(['charge', 'hunt', 'shoot', 'blast', 'swarm']), within: tiles, blow: blowSchema }),
  z.strictObject({ do: z.enum(['explore', 'summon']) }),
  z.strictObject({ do: z.literal('advance'), tiles: amount }),
]);
export type Tactic = z.infer<typeof tacticSchema>;

/** `art` names one to three game icons: the subject, then smaller props. */
export const pictured = { id: idSchema, art: z.array(idSchema).min(1).max(3) };
const card = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ ...pictured, type: z.literal(type), ...shape });

const pick = z.array(idSchema).length(4);
export const heroSchema = card('hero', {
  role: z.enum(['fighter', 'paladin', 'cleric', 'rogue', 'wizard', 'ranger', 'berserker', 'tinker']),
  ac: amount,
  hp: amount,
  speed: amount.max(12),
  surge: amount,
  abilities,
  /** The power that it always has. */
  fixed: idSchema,
  /** The ready-made pick of its other four. */
  pick,
  /** D2. Named ways to play it, each a ready-made pick. */
  ways: z
    .array(z.strictObject({ id: idSchema, pick }))
    .max(3)
    .optional(),
  /** The figure of an animal that goes at its heel. It has no rules of its own. */
  pet: idSchema.optional(),
});

export const POWER_KINDS = ['atWill', 'daily', 'utility', 'talent'] as const;
export const powerSchema = card('power', { hero: idSchema, kind: z.enum(POWER_KINDS), ...held });

/** D38. What names no region is met in all of them. */
export const local = { region: idSchema.optional() };

const tactics = z.array(tacticSchema).min(1).max(5);
export const monsterSchema = card('monster', {
  ac: amount,
  hp: amount,
  experience: amount,
  copies: amount.max(10),
  tactics,
  abilities,
  ...local,
  /** D39. Its cards take the place of another monster's: one at the danger `from`, and one more for each point above. */
  tougher: z.strictObject({ than: idSchema, from: amount.max(MOST_DANGER) }).optional(),
});

/** It begins when `at` or fewer HP are left and `if` holds. What it leaves out stays as it was. */
const phaseSchema = z.strictObject({
  at: amount.optional(),
  if: terms.condition.optional(),
  figure: idSchema.optional(),
  ac: amount.optional(),
  tactics: tactics.optional(),
  abilities,
  effects: effects.optional(),
});
export type VillainPhase = z.infer<typeof phaseSchema>;

export const villainSchema = card('villain', {
  ac: amount,
  hp: amount,
  /** Its level. */
  experience: amount,
  /** Its base is two squares by two. */
  large: z.boolean().optional(),
  tactics,
  abilities,
  /** Those after its first, in order. */
  phases: z.array(phaseSchema).max(3).optional(),
  ...local,
});

/** How an object looks on the board, unless it has a figure. */
const prop = z.enum(['bell', 'crystal', 'crown', 'key', 'chest', 'lever', 'barrel', 'brazier', 'shrine']).optional();
export const objectSchema = z.discriminatedUnion('type', [
  /** It stands in the way until it is destroyed, and helps the monsters meanwhile. */
  card('fixture', { ac: amount, hp: amount, abilities, prop }),
  /** Its abilities are those of whoever carries it. One with HP is a captive, who loses 1 whenever a monster hits the escort. */
  card('burden', { hp: amount.optional(), abilities, prop }),
  /** D41. A hero on or beside it may use it, once. One that is `hidden` may be found behind any door. */
  card('furnishing', { effects, takesAttack: z.boolean().optional(), hidden: z.boolean().optional(), prop, ...local }),
]);

const marker = { within: z.int().min(0).max(1), moves: z.boolean().optional(), effects, ...local };
export const encounterSchema = z.discriminatedUnion('type', [
  card('event', { effects, ...local }),
  card('attack', { effects, ...local }),
  card('environment', { abilities, ...local }),
  card('curse', { abilities, lift: z.enum(['roll', 'kill', 'still', 'explore']), ...local }),
  card('trap', { ...marker, difficulty: z.int().min(2).max(20) }),
  card('hazard', marker),
]);

export const treasureSchema = z.discriminatedUnion('type', [
  /** When it is used it turns over. With `once` it is discarded, and with `atWill` it stays ready. */
  card('item', { price: z.int().min(1).max(9999), once: z.boolean().optional(), atWill: z.boolean().optional(), ...held }),
  card('blessing', { abilities }),
  card('fortune', { effects }),
]);

export type Card = z.infer<
  | typeof heroSchema
  | typeof powerSchema
  | typeof monsterSchema
  | typeof villainSchema
  | typeof objectSchema
  | typeof encounterSchema
  | typeof treasureSchema
>;
export type CardOf<Type extends Card['type']> = Extract<Card, { type: Type }>;

/** D19, D51. It is never turned over. */
export const isAtWill = (card: Card): boolean =>
  card.type === 'power' ? card.kind === 'atWill' : card.type === 'item' && card.atWill === true;

/** A foe in one of its phases. */
export interface Form {
  figure: string;
  ac: number;
  tactics: Tactic[];
  abilities: Ability[];
}

/** One for each phase of a foe, and none for any other card. */
export function formsOf(card: Card): Form[] {
  if (card.type !== 'monster' && card.type !== 'villain' && card.type !== 'fixture') return [];
  let form: Form = {
    figure: card.id,
    ac: card.ac,
    tactics: 'tactics' in card ? card.tactics : [],
    abilities: card.abilities ?? [],
  };
  const phases: VillainPhase[] = [{}, ...((card.type === 'villain' && card.phases) || [])];
  return phases.map((phase) => {
    const { figure = form.figure, ac = form.ac, tactics: lines = form.tactics, abilities: given = form.abilities } = phase;
    form = { figure, ac, tactics: lines, abilities: given };
    return form;
  });
}

/** Whose card it is while in play. An environment or a blessing is nobody's. */
export function holderOf({ type }: Card): Team | undefined {
  if (type === 'environment' || type === 'blessing') return undefined;
  return type === 'monster' || type === 'villain' || type === 'fixture' ? 'foes' : 'heroes';
}
