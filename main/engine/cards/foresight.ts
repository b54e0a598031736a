import { type Effect, isComposed, type Resolved, type Verb } from '#shared/cards/effects.ts';
import { aimedAt, type Scope } from '#shared/cards/play.ts';
import type { Comparison, Condition } from '#shared/cards/terms.ts';
import { highest, sum } from '../list.ts';
import type { Queries } from './queries.ts';
import type { Targets } from './targets.ts';
import type { CardTypes, Vocabulary } from './vocabulary.ts';

/** How far the first amount must move for a comparison to hold, from how far it is above the second. */
const GAPS: Record<Comparison['is'], (lead: number) => number> = {
  atLeast: (lead) => -lead,
  moreThan: (lead) => 1 - lead,
  atMost: (lead) => lead,
  lessThan: (lead) => lead + 1,
};

/** What cards would do as things stand, for advice and for bots. It changes nothing. */
export function foresightOf<T extends CardTypes>(words: Vocabulary<T>, queries: Queries<T>, aims: Targets<T>) {
  type Position = T['position'];

  /** Above 0, how many pieces or points a condition lacks. Otherwise it holds, and can lose that many and still hold. */
  function gap(position: Position, condition: Condition, scope: Scope): number {
    if (typeof condition === 'string') return Number(!queries.holds(position, condition, scope));
    switch (condition.is) {
      case 'trait':
      case 'flag':
        return Number(!queries.holds(position, condition, scope));
      case 'any':
        return 1 - queries.select(position, condition.of, scope).length;
      case 'none':
        return queries.select(position, condition.of, scope).length;
      case 'all': {
        const pieces = queries.select(position, condition.of, scope);
        const lacks = (piece: T['piece']) => !queries.holds(position, condition.trait, aimedAt(scope, words.idOf(piece)));
        return pieces.length === 0 ? 1 : pieces.filter(lacks).length;
      }
      case 'and': {
        const gaps = condition.of.map((part) => gap(position, part, scope));
        return sum(gaps, (each) => Math.max(0, each)) || Math.max(...gaps);
      }
      case 'or':
        return -highest(condition.of, (part) => -gap(position, part, scope));
      case 'not':
        return 1 - gap(position, condition.of, scope);
      default:
        return GAPS[condition.is](queries.amount(position, condition.of, scope) - queries.amount(position, condition.n, scope));
    }
  }

  /** The verbs that would happen with no choice and no test. Each is read off the position as it is now. */
  function certain(position: Position, effects: readonly Effect[] = [], scope: Scope, verbs: Resolved<Verb>[] = []) {
    for (const effect of effects) {
      if (!isComposed(effect)) {
        const verb = aims.resolved(position, effect, scope);
        if (verb) verbs.push(verb);
      } else if (effect.do === 'if')
        certain(position, queries.holds(position, effect.if, scope) ? effect.effects : effect.else, scope, verbs);
      else if (effect.do === 'each')
        for (const piece of aims.targets(position, effect, scope))
          certain(position, effect.effects, aimedAt(scope, words.idOf(piece)), verbs);
    }
    return verbs as Resolved<T['verb'] | T['seatVerb']>[];
  }

  return {
    certain,
    /** How many pieces or points a condition lacks; 0 if it holds. */
    shortfall: (position: Position, condition: Condition | undefined, scope: Scope): number =>
      condition === undefined ? 0 : Math.max(0, gap(position, condition, scope)),
  };
}
