// The verbs of the card language that act in a fight. A new one takes one entry here, and its sentence under `combat` in `realm-text`.

import { z } from 'zod';
import { type Effect, isComposed } from '#shared/cards/effects.ts';
import type { Amount } from '#shared/cards/terms.ts';
import type { Modelled, Primitive, Resource, Whose, Worth } from './combat-primitives.ts';
import { ATTRIBUTES, DAMAGE_KINDS, DAMAGE_SYMBOLS, type DamageKind, SYMBOLS } from './constants.ts';

interface Entry<Verb> {
  does: (verb: Verb) => Primitive[];
  /** Of one use in an average fight. With `perPoint`, it is of each point of `n`, or each success in a test. */
  worth: Worth & { perPoint?: boolean };
  /** Whose ability, or which kind of ability, may have it. */
  only?: 'forHeroes' | 'forEnemies' | 'forSurges';
}

const entry = <Shape extends z.ZodRawShape>(
  fields: Shape,
  does: Entry<Fields<Shape>>['does'],
  worth: Entry<object>['worth'],
  only?: Entry<object>['only'],
) => ({ fields, does, worth, only });
type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never ? object : z.infer<z.ZodObject<Shape>>;

const worth = (deals: number, stops: number) => ({ deals, stops });
const perPoint = (deals: number, stops: number) => ({ deals, stops, perPoint: true });
const SLIGHT = worth(0.1, 0.1);

/** No verb acts on more, whatever has been counted. */
const MOST = 20;
/** A card may give a counted amount in its place. */
const n = z.int().min(1).max(MOST);
const kind = z.enum(DAMAGE_KINDS);
const modifier = z.int().min(-3).max(3).default(0);
const attribute = z.enum(ATTRIBUTES);

const damage = (n: number, kind: DamageKind, pierce = false): Modelled => ({ op: 'damage', n, kind, pierce });
const resource = (of: Whose, resource: Resource, n: number, searchedAsGold: number): Primitive => ({
  op: 'resource',
  of,
  resource,
  n,
  searchedAsGold,
});

export const COMBAT_VERBS = {
  strike: entry({ n, kind, pierce: z.boolean().optional() }, ({ n, kind, pierce }) => [damage(n, kind, pierce)], perPoint(1, 0)),
  testStrike: entry(
    { attribute, modifier, kind },
    (test) => [{ op: 'rollDamage', kind: test.kind, test }],
    perPoint(1, 0),
    'forHeroes',
  ),
  exploreStrike: entry({}, () => [{ op: 'rollDamage', kind: 'physical' }], worth(1.1, 0), 'forHeroes'),
  overpower: entry({}, () => [{ op: 'overpower' }], worth(0.8, 0.1), 'forSurges'),

  heal: entry({ n }, ({ n }) => [{ op: 'health', of: 'own', n }], perPoint(0, 0.75)),
  suffer: entry({ n }, ({ n }) => [{ op: 'health', of: 'own', n: -n }], perPoint(0, -1)),
  guard: entry({ n }, ({ n }) => [{ op: 'add', of: 'own', number: 'guard', n }], perPoint(0, 0.75)),
  again: entry({ n: n.max(2) }, ({ n }) => [{ op: 'add', of: 'own', number: 'extraActions', n }], SLIGHT),
  reflect: entry({}, () => [{ op: 'set', of: 'own', flag: 'reflecting' }], worth(3.5, 0)),
  silence: entry({}, () => [{ op: 'set', of: 'foe', flag: 'silenced' }], SLIGHT),
  empower: entry(
    { symbol: z.enum([...DAMAGE_SYMBOLS, 'shield']) },
    ({ symbol }) => [{ op: 'empower', of: 'own', symbol }],
    worth(1.1, 0),
  ),

  flipOwn: entry({}, () => [{ op: 'changeChosen', ask: 'flipOwn' }], worth(0.8, 0.1)),
  recastOwn: entry({}, () => [{ op: 'changeChosen', ask: 'recastOwn' }], worth(0.8, 0.1)),
  restore: entry({}, () => [{ op: 'changeChosen', ask: 'restore' }], worth(0.8, 0.1)),
  flipFoe: entry({}, () => [{ op: 'changeChosen', ask: 'flipFoe' }], worth(0, 1)),
  recastFoe: entry({}, () => [{ op: 'changeChosen', ask: 'recastFoe' }], worth(0, 0.6)),
  removeFoe: entry({}, () => [{ op: 'changeChosen', ask: 'removeFoe' }], worth(0, 1)),
  flipAllFoe: entry({}, () => [{ op: 'changeAll', of: 'foe', change: 'flipped' }], worth(0, 0.6)),
  recastAllFoe: entry({}, () => [{ op: 'changeAll', of: 'foe', change: 'recast' }], worth(0, 0.6)),
  removeAll: entry(
    { symbol: z.enum(SYMBOLS) },
    ({ symbol }) => [{ op: 'changeAll', of: 'foe', change: 'removed', symbol }],
    worth(0, 0.6),
  ),
  flee: entry({}, () => [{ op: 'flee' }], SLIGHT, 'forEnemies'),

  // The search's model cannot hold these. Each says what is counted in its place: some damage, or so much gold.
  borrow: entry({}, () => [{ op: 'borrow', searchedAs: damage(1, 'magic') }], worth(1, 0.7)),
  gold: entry({ n }, ({ n }) => [resource('own', 'gold', n, n)], SLIGHT, 'forHeroes'),
  drawSkills: entry({ n }, ({ n }) => [resource('own', 'cards', n, n)], SLIGHT, 'forHeroes'),
  foeLosesGold: entry({ n }, ({ n }) => [resource('foe', 'gold', -n, n / 2)], SLIGHT),
  foeDiscards: entry({ n }, ({ n }) => [resource('foe', 'cards', -n, n / 2)], SLIGHT),
  foeDelayed: entry({}, () => [resource('foe', 'delay', 1, 1 / 2)], SLIGHT),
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
