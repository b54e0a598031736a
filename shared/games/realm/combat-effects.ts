// The verbs of the card language that act in a fight. A new one takes one entry here, and its sentence under `combat` in `realm-text`.

import { z } from 'zod';
import { type Effect, isComposed } from '#shared/cards/effects.ts';
import type { Amount } from '#shared/cards/terms.ts';
import type { Primitive, TokenAsk, Worth } from './combat-primitives.ts';
import { ATTRIBUTES, DAMAGE_KINDS, DAMAGE_SYMBOLS, SYMBOLS } from './constants.ts';

interface Entry<Verb> {
  does(verb: Verb): Primitive[];
  /** Of one use in an average fight. With `perPoint`, it is of each point of `n`, or each success in a test. */
  worth: Worth & { perPoint?: true };
  /** Whose ability, or which kind of ability, may have it. */
  only?: 'forHeroes' | 'forEnemies' | 'forSurges';
}

const entry = <Shape extends z.ZodRawShape>(fields: Shape, meaning: Entry<z.infer<z.ZodObject<Shape>>>) => ({
  fields,
  ...meaning,
});
const simple = (primitive: Primitive, worth: Worth, only?: Entry<object>['only']): Entry<object> & { fields: object } => ({
  fields: {},
  does: () => [primitive],
  worth,
  only,
});
const chosen = (ask: TokenAsk, worth: Worth) => simple({ op: 'changeChosen', ask }, worth);

/** No verb acts on more, whatever has been counted. */
const MOST = 20;
/** A card may give a counted amount in its place. */
const n = z.int().min(1).max(MOST);
const kind = z.enum(DAMAGE_KINDS);
const SLIGHT = { deals: 0.1, stops: 0.1 };

export const COMBAT_VERBS = {
  strike: entry(
    { n, kind, pierce: z.boolean().optional() },
    { does: ({ n, kind, pierce = false }) => [{ op: 'damage', n, kind, pierce }], worth: { deals: 1, stops: 0, perPoint: true } },
  ),
  testStrike: entry(
    { attribute: z.enum(ATTRIBUTES), modifier: z.int().min(-3).max(3).default(0), kind },
    {
      does: (test) => [{ op: 'rollDamage', kind: test.kind, test }],
      worth: { deals: 1, stops: 0, perPoint: true },
      only: 'forHeroes',
    },
  ),
  exploreStrike: simple({ op: 'rollDamage', kind: 'physical' }, { deals: 1.1, stops: 0 }, 'forHeroes'),
  overpower: simple({ op: 'overpower' }, { deals: 0.8, stops: 0.1 }, 'forSurges'),

  heal: entry({ n }, { does: ({ n }) => [{ op: 'health', of: 'own', n }], worth: { deals: 0, stops: 0.75, perPoint: true } }),
  suffer: entry({ n }, { does: ({ n }) => [{ op: 'health', of: 'own', n: -n }], worth: { deals: 0, stops: -1, perPoint: true } }),
  guard: entry(
    { n },
    { does: ({ n }) => [{ op: 'add', of: 'own', number: 'guard', n }], worth: { deals: 0, stops: 0.75, perPoint: true } },
  ),
  again: entry({ n: n.max(2) }, { does: ({ n }) => [{ op: 'add', of: 'own', number: 'extraActions', n }], worth: SLIGHT }),
  reflect: simple({ op: 'set', of: 'own', flag: 'reflecting' }, { deals: 3.5, stops: 0 }),
  silence: simple({ op: 'set', of: 'foe', flag: 'silenced' }, SLIGHT),
  empower: entry(
    { symbol: z.enum([...DAMAGE_SYMBOLS, 'shield']) },
    { does: ({ symbol }) => [{ op: 'empower', of: 'own', symbol }], worth: { deals: 1.1, stops: 0 } },
  ),

  flipOwn: chosen('flipOwn', { deals: 0.8, stops: 0.1 }),
  recastOwn: chosen('recastOwn', { deals: 0.8, stops: 0.1 }),
  restore: chosen('restore', { deals: 0.8, stops: 0.1 }),
  flipFoe: chosen('flipFoe', { deals: 0, stops: 1 }),
  recastFoe: chosen('recastFoe', { deals: 0, stops: 0.6 }),
  removeFoe: chosen('removeFoe', { deals: 0, stops: 1 }),
  flipAllFoe: simple({ op: 'changeAll', of: 'foe', change: 'flipped' }, { deals: 0, stops: 0.6 }),
  recastAllFoe: simple({ op: 'changeAll', of: 'foe', change: 'recast' }, { deals: 0, stops: 0.6 }),
  removeAll: entry(
    { symbol: z.enum(SYMBOLS) },
    { does: ({ symbol }) => [{ op: 'changeAll', of: 'foe', change: 'removed', symbol }], worth: { deals: 0, stops: 0.6 } },
  ),

  flee: simple({ op: 'flee' }, SLIGHT, 'forEnemies'),
  // To try every discard would take the whole search.
  borrow: simple({ op: 'borrow', searchedAs: { op: 'damage', n: 1, kind: 'magic', pierce: false } }, { deals: 1, stops: 0.7 }),
  gold: entry(
    { n },
    {
      does: ({ n }) => [{ op: 'resource', of: 'own', resource: 'gold', n, searchedAsGold: n }],
      worth: SLIGHT,
      only: 'forHeroes',
    },
  ),
  drawSkills: entry(
    { n },
    {
      does: ({ n }) => [{ op: 'resource', of: 'own', resource: 'cards', n, searchedAsGold: n }],
      worth: SLIGHT,
      only: 'forHeroes',
    },
  ),
  foeLosesGold: entry(
    { n },
    { does: ({ n }) => [{ op: 'resource', of: 'foe', resource: 'gold', n: -n, searchedAsGold: n / 2 }], worth: SLIGHT },
  ),
  foeDiscards: entry(
    { n },
    { does: ({ n }) => [{ op: 'resource', of: 'foe', resource: 'cards', n: -n, searchedAsGold: n / 2 }], worth: SLIGHT },
  ),
  foeDelayed: simple({ op: 'resource', of: 'foe', resource: 'delay', n: 1, searchedAsGold: 1 / 2 }, SLIGHT),
};

type Table = typeof COMBAT_VERBS;
/** A verb with its amount worked out. */
export type ResolvedVerb = { [Name in keyof Table]: { do: Name } & Parameters<Table[Name]['does']>[0] }[keyof Table];
type Counted<Verb> = Verb extends { n: number } ? Omit<Verb, 'n'> & { n: Amount } : Verb;
export type CombatVerb = Counted<ResolvedVerb>;
export type CombatEffect = Effect<CombatVerb>;

type VerbSchema<Verb> = z.ZodType<Verb> & z.core.$ZodTypeDiscriminable;

/** A schema for each verb, with `amount` for its `n`. The compiler cannot follow each name to its own fields. */
export function combatVerbSchemas<Verb extends CombatVerb>(amount: (most: number) => z.ZodType<Amount> = () => n) {
  const schemas = Object.entries(COMBAT_VERBS).map(([name, { fields }]) =>
    z.strictObject({ do: z.literal(name), ...fields, ...('n' in fields && fields.n === n && { n: amount(MOST) }) }),
  );
  return schemas as unknown as [VerbSchema<Verb>, ...VerbSchema<Verb>[]];
}

export const isCombatVerb = (verb: { do: string }): verb is ResolvedVerb => verb.do in COMBAT_VERBS;
export const limited = (verb: ResolvedVerb): ResolvedVerb => ('n' in verb && verb.n > MOST ? { ...verb, n: MOST } : verb);
export const primitivesOf = (verb: ResolvedVerb): Primitive[] => (COMBAT_VERBS[verb.do] as Entry<ResolvedVerb>).does(verb);

/** Whether an effect is the same wherever it is used. */
export const isConstant = (effect: CombatEffect): effect is ResolvedVerb =>
  !isComposed(effect) && !('n' in effect && typeof effect.n === 'object');

/** What a counted amount is taken to be where there is no fight to count it in. */
export const usualAmount = (amount: Amount): number =>
  typeof amount === 'number'
    ? amount
    : (amount.times ?? 1) * Math.min(amount.most ?? MOST, 'roll' in amount ? amount.roll / 2 : 2);

/** Every verb that effects may come to, with its usual amount, and how often: each condition is taken to hold half the time. */
export function possibleVerbs(effects: readonly CombatEffect[] = [], share = 1): { verb: ResolvedVerb; share: number }[] {
  return effects.flatMap((effect) => {
    if (isComposed(effect))
      return effect.do === 'if' ? possibleVerbs([...effect.effects, ...(effect.else ?? [])], share / 2) : [];
    return { verb: ('n' in effect ? { ...effect, n: usualAmount(effect.n) } : effect) as ResolvedVerb, share };
  });
}

/** Whether an ability with these effects may come to the primitive. */
export const uses = (effects: readonly CombatEffect[], op: Primitive['op']): boolean =>
  possibleVerbs(effects).some(({ verb }) => primitivesOf(verb).some((primitive) => primitive.op === op));
