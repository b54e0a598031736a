import { isComposed } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import type { AbilityRef } from '#shared/games/realm/actions.ts';
import { type CombatEffect, limited, primitivesOf, type ResolvedVerb } from '#shared/games/realm/combat-effects.ts';
import type { Primitive } from '#shared/games/realm/combat-primitives.ts';
import { fightScope } from '../rules/combat/verbs.ts';
import { abilityAt } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Side } from '../rules/state.ts';
import { cards } from '../rules/vocabulary.ts';

/** What effects would do, with their conditions and amounts read off the position as it is now. A roll counts as its middle. */
export function primitivesNow(position: Position, scope: Scope, effects: readonly CombatEffect[] = []): Primitive[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'if')
      return primitivesNow(position, scope, cards.holds(position, effect.if, scope) ? effect.effects : effect.else);
    // The others that a fight allows only change a counter, which a bot reads afresh at its next choice.
    if (isComposed(effect)) return [];
    const verb = cards.resolved(position, effect, scope) as ResolvedVerb | undefined;
    return verb ? primitivesOf(limited(verb)) : [];
  });
}

/** The same for an ability that `side` would use. */
export function abilityPrimitives(position: Position, side: Side, { card, ability }: AbilityRef): Primitive[] {
  const { effects } = abilityAt(position, card, ability, 'surge', 'combat', 'firstRound', 'eachRound').does;
  return primitivesNow(position, fightScope(position, side, card), effects);
}
