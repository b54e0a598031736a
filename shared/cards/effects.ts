// The card language's composed effects and abilities. Each game adds its verbs.
import { type ZodType, z } from 'zod';
import { type Amount, type Condition, type Counter, counterShape, type Selector, type TermSchemas } from './terms.ts';

/** One of a game's own effects. */
export interface Verb {
  do: string;
  n?: Amount;
}

export interface Cost {
  pay: string;
  n: number;
}

export interface Option<V extends Verb = Verb> {
  cost?: Cost;
  effects: Effect<V>[];
}

export interface Modifier {
  stat: string;
  n: Amount;
  /** Its target is the piece that has the ability. */
  while?: Condition;
}

/** Each is about its own piece, unless `who` names others. A modifier for others is an aura. */
export type Ability<V extends Verb = Verb> = Passive | Trigger<V> | Replacement<V>;
export interface Passive extends Modifier {
  when: 'always';
  who?: Selector;
}
export interface Trigger<V extends Verb = Verb> extends Option<V> {
  /** One of the game's moments. */
  when: string;
  who?: Selector;
  if?: Condition;
}
export interface Replacement<V extends Verb = Verb> {
  when: 'instead';
  of: string;
  who?: Selector;
  if?: Condition;
  /** How much of it does not happen; all, when absent. */
  prevent?: number;
  effects?: Effect<V>[];
}
export const isPassive = <V extends Verb>(ability: Ability<V>): ability is Passive => ability.when === 'always';
export const isReplacement = <V extends Verb>(ability: Ability<V>): ability is Replacement<V> => ability.when === 'instead';

/** `each` makes every selected piece the target in turn, and `choose` up to `count` of the player's choice. */
export interface Targeting<V extends Verb = Verb> {
  do: 'each' | 'choose';
  of: Selector;
  nearest?: boolean;
  count?: number;
  effects: Effect<V>[];
}

/** The highest tier that the result reaches happens, or `else`. What is rolled is the game's own. */
export interface Test<V extends Verb = Verb> {
  do: 'test';
  using?: string;
  modifier?: number;
  tiers: { need: number; effects: Effect<V>[] }[];
  else?: Effect<V>[];
}

export type Boost = Modifier & { do: 'boost'; until: string };

export type Composed<V extends Verb = Verb> =
  | (Targeting<V> & { do: 'each' })
  | (Targeting<V> & { do: 'choose' })
  | { do: 'if'; if: Condition; effects: Effect<V>[]; else?: Effect<V>[] }
  | { do: 'either'; options: Option<V>[] }
  | { do: 'pay'; cost: Cost; effects: Effect<V>[] }
  | Test<V>
  | ({ do: 'set'; n: Amount } & Counter)
  | ({ do: 'add'; n: Amount } & Counter)
  | Boost
  | { do: 'later'; when: string; effects: Effect<V>[] }
  | { do: 'grant'; ability: Ability<V>; until?: string; once?: boolean };

export type Effect<V extends Verb = Verb> = V | Composed<V>;

const COMPOSED = new Set<string>([
  'each',
  'choose',
  'if',
  'either',
  'pay',
  'test',
  'set',
  'add',
  'boost',
  'later',
  'grant',
] satisfies Composed['do'][]);
export const isComposed = <V extends Verb>(effect: Effect<V>): effect is Composed<V> => COMPOSED.has(effect.do);

/** A verb as the rules are given it, with its amount worked out. */
export type Resolved<V> = V extends { n: Amount } ? Omit<V, 'n'> & { n: number } : V;

/** The ability that an effect leaves behind. */
export const abilityLeft = <V extends Verb>(effect: Composed<V> & { do: 'later' | 'grant' }): Ability<V> =>
  effect.do === 'grant' ? effect.ability : { when: effect.when, effects: effect.effects };

/** A game's words for numbers, time and payment. */
export interface Grammar {
  /** What a modifier can change, and the least and the most that a constant one adds. */
  stats: readonly string[];
  change: [least: number, most: number];
  /** When a trigger can happen. */
  moments: readonly string[];
  /** How long a boost can last. */
  durations: readonly string[];
  /** What can be prevented or replaced. */
  replaceable: readonly string[];
  costs: readonly string[];
  /** What a test can use. With none, the game has one kind of roll. */
  tests: readonly string[];
}

type VerbSchema = z.core.$ZodTypeDiscriminable & ZodType<Verb>;

/** `longest` is the most effects in one list. */
export function effectSchemas<const Verbs extends readonly [VerbSchema, ...VerbSchema[]]>(
  terms: TermSchemas,
  grammar: Grammar,
  verbs: Verbs,
  longest = 4,
) {
  type V = z.infer<Verbs[number]>;
  const { condition, selector } = terms;
  const effect: ZodType<Effect<V>> = z.lazy(() => z.discriminatedUnion('do', [...verbs, ...composed()]) as ZodType<Effect<V>>);
  const list = z.array(effect).max(longest);
  const effects = list.min(1);
  const cost = z.strictObject({ pay: z.enum(grammar.costs), n: z.int().min(1).max(20) });
  const modifier = { stat: z.enum(grammar.stats), n: terms.change(...grammar.change).default(1), while: condition.optional() };
  const [moment, duration] = [z.enum(grammar.moments), z.enum(grammar.durations)];
  const who = terms.group.optional();
  const subject = { who, if: condition.optional() };

  /** For a game that adds abilities of its own kinds. */
  const abilities = [
    z.strictObject({ when: z.literal('always'), who, ...modifier }),
    z.strictObject({ when: moment, ...subject, cost: cost.optional(), effects }),
    z.strictObject({
      when: z.literal('instead'),
      of: z.enum(grammar.replaceable),
      ...subject,
      prevent: z.int().min(1).max(9).optional(),
      effects: effects.optional(),
    }),
  ] as const;
  const ability: ZodType<Ability<V>> = z.discriminatedUnion('when', abilities);

  function composed() {
    const targeting = { of: selector, nearest: z.boolean().optional(), effects };
    return [
      z.strictObject({ do: z.literal('each'), ...targeting }),
      z.strictObject({ do: z.literal('choose'), ...targeting, of: terms.group, count: z.int().min(1).max(12).optional() }),
      z.strictObject({ do: z.literal('if'), if: condition, effects, else: effects.optional() }),
      z.strictObject({
        do: z.literal('either'),
        options: z
          .array(z.strictObject({ cost: cost.optional(), effects }))
          .min(2)
          .max(3),
      }),
      z.strictObject({ do: z.literal('pay'), cost, effects }),
      z.strictObject({
        do: z.literal('test'),
        ...(grammar.tests.length > 0 && { using: z.enum(grammar.tests) }),
        modifier: z.int().min(-3).max(3).optional(),
        tiers: z
          .array(z.strictObject({ need: z.int().min(1).max(20), effects: list }))
          .min(1)
          .max(3),
        else: list.optional(),
      }),
      z.strictObject({ do: z.literal('set'), ...counterShape, n: terms.change(0, 99).default(1) }),
      z.strictObject({ do: z.literal('add'), ...counterShape, n: terms.change(-99, 99).default(1) }),
      z.strictObject({ do: z.literal('boost'), ...modifier, until: duration }),
      z.strictObject({ do: z.literal('later'), when: moment, effects }),
      z.strictObject({ do: z.literal('grant'), ability, until: duration.optional(), once: z.boolean().optional() }),
    ] as const;
  }

  /** What a boost leaves in the state. Its amount has been worked out, and may be more than a card could print. */
  const boosted: ZodType<Passive> = z.strictObject({ when: z.literal('always'), ...modifier, n: z.int() });

  return { effect, effects, cost, ability, abilities, boosted };
}
