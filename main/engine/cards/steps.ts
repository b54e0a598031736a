// What the card language keeps in a game's state. None of it needs the game's vocabulary, so any rule may call it.
import { type ZodType, z } from 'zod';
import type { Ability, Effect, Option, Passive, Targeting, Test, Trigger, Verb } from '#shared/cards/effects.ts';
import type { CardState, Scope } from '#shared/cards/play.ts';
import { next } from '../play.ts';
import { count, step } from '../schema.ts';

export type CardStep<V extends Verb = Verb> =
  | { step: 'effect'; scope: Scope; effect: Effect<V> }
  | { step: 'chooseTarget'; scope: Scope; effect: Targeting<V>; picked: number[] }
  | { step: 'chooseOption'; scope: Scope; options: Option<V>[]; ability: number | null }
  | { step: 'tested'; scope: Scope; effect: Test<V> }
  /** `ability` is its place on its card, or null for one that an effect left behind. */
  | { step: 'trigger'; scope: Scope; trigger: Trigger<V>; ability: number | null }
  /** It lies under an ability's effects, which cannot set that ability off again. */
  | { step: 'resolved'; scope: Scope; ability: number | null };

/** The fields and the steps that the language adds to a game's schemas. */
export function cardStateSchemas<V extends Verb>(schemas: {
  effect: ZodType<Effect<V>>;
  ability: ZodType<Ability<V>>;
  boosted: ZodType<Passive>;
  cost: ZodType<Option['cost'] & {}>;
}) {
  const { effect, ability, boosted, cost } = schemas;
  const id = count.nullable();
  const scope = z.strictObject({ seat: z.int().min(-1), card: z.string(), self: id, target: id, other: id, detail: id });
  const only = <Kind>(schema: ZodType<{ do: string } | { when: string }>, is: (word: string) => boolean) =>
    schema.refine((value) => is('do' in value ? value.do : value.when)) as ZodType<Kind>;
  return {
    fields: {
      ongoing: z
        .array(z.strictObject({ scope, ability: z.union([ability, boosted]), until: z.string().nullable(), once: z.boolean() }))
        .default([]),
      counters: z.record(z.string(), count).default({}),
    },
    steps: [
      step('effect', { scope, effect }),
      step('chooseTarget', { scope, effect: only<Targeting<V>>(effect, (word) => word === 'choose'), picked: z.array(count) }),
      step('chooseOption', {
        scope,
        options: z.array(z.strictObject({ cost: cost.optional(), effects: z.array(effect) })),
        ability: id,
      }),
      step('tested', { scope, effect: only<Test<V>>(effect, (word) => word === 'test') }),
      step('trigger', {
        scope,
        trigger: only<Trigger<V>>(ability, (word) => word !== 'always' && word !== 'instead'),
        ability: id,
      }),
      step('resolved', { scope, ability: id }),
    ] as const,
  };
}

export const effectSteps = <V extends Verb>(scope: Scope, effects: readonly Effect<V>[] = []): CardStep<V>[] =>
  effects.map((effect) => ({ step: 'effect', scope, effect }));

/** Puts effects before all that is pending. */
export function resolveEffects(
  play: { state: { steps: { step: string }[]; outcome: unknown } },
  scope: Scope,
  effects: readonly Effect[] | undefined,
): void {
  next(play, ...effectSteps(scope, effects));
}

/** Ends what lasts so long: on one piece, or everywhere. */
export function expire({ state }: { state: CardState }, duration: string, piece?: number): void {
  if (state.ongoing.length === 0) return;
  state.ongoing = state.ongoing.filter(({ until, scope }) => until !== duration || (piece ?? scope.self) !== scope.self);
}

/** Ends all that effects have left on a piece, as it leaves play. */
export function release({ state }: { state: CardState }, piece: number): void {
  if (state.ongoing.length > 0) state.ongoing = state.ongoing.filter(({ scope }) => scope.self !== piece);
}
