import {
  type Cost,
  type Effect,
  isComposed,
  type Option,
  type Resolved,
  type Targeting,
  type Verb,
} from '#shared/cards/effects.ts';
import { aimedAt, type Scope } from '#shared/cards/play.ts';
import { filterOf } from '#shared/cards/terms.ts';
import type { Queries } from './queries.ts';
import { byVerb, type CardTypes, meaning, type PieceVerb, type Vocabulary } from './vocabulary.ts';

/** Whom effects could reach, and whether they would do anything there. */
export function targetsOf<T extends CardTypes>(words: Vocabulary<T>, queries: Queries<T>) {
  type Position = T['position'];
  type Piece = T['piece'];
  const verbs = new Map(Object.entries(byVerb<PieceVerb<T, Resolved<Verb>>>(words.verbs)));

  /** A verb with its amount worked out; undefined where that comes to nothing. */
  function resolved(position: Position, verb: Verb, scope: Scope): Resolved<Verb> | undefined {
    if (typeof verb.n !== 'object') return verb;
    const n = queries.amount(position, verb.n, scope);
    return n > 0 ? { ...verb, n } : undefined;
  }

  /** The piece that a verb would change. */
  function affected(position: Position, entry: PieceVerb<T, Resolved<Verb>>, verb: Resolved<Verb>, scope: Scope) {
    const target = queries.referred(position, scope, 'target');
    if (!target || !(entry.absent || words.isPresent(target))) return undefined;
    return (entry.can?.(position, target, verb, scope) ?? true) ? target : undefined;
  }

  const affordable = (position: Position, cost: Cost | undefined, scope: Scope): boolean =>
    !cost || meaning(words.costs, cost.pay).has(position, scope) >= cost.n;

  const isOpen = (position: Position, { cost, effects }: Option, scope: Scope) =>
    affordable(position, cost, scope) && useful(position, effects, scope);

  function isUseful(position: Position, effect: Effect, scope: Scope): boolean {
    if (!isComposed(effect)) {
      const entry = verbs.get(effect.do);
      const verb = resolved(position, effect, scope);
      if (!entry || !verb) return verb !== undefined;
      const target = affected(position, entry, verb, scope);
      return target !== undefined && !entry.wasted?.(position, target, verb, scope);
    }
    switch (effect.do) {
      case 'each':
      case 'choose':
        return hasTarget(position, effect, scope);
      case 'if':
        return useful(position, queries.holds(position, effect.if, scope) ? effect.effects : effect.else, scope);
      case 'either':
        return effect.options.some((option) => isOpen(position, option, scope));
      case 'pay':
        return isOpen(position, effect, scope);
      case 'test':
        return effect.tiers.some(({ effects }) => useful(position, effects, scope)) || useful(position, effect.else, scope);
      case 'boost': {
        const target = queries.referred(position, scope, 'target');
        return target !== undefined && words.isPresent(target) && queries.amount(position, effect.n, scope) !== 0;
      }
      default:
        return true;
    }
  }

  /** Whether any of the effects would do something. */
  function useful(position: Position, effects: readonly Effect[] | undefined, scope: Scope): boolean {
    for (const effect of effects ?? []) if (isUseful(position, effect, scope)) return true;
    return false;
  }

  const suits = (position: Position, { effects }: Targeting, scope: Scope, piece: Piece) =>
    useful(position, effects, aimedAt(scope, words.idOf(piece)));

  /** The pieces that `each` takes, or those among which `choose` chooses. */
  function targets(position: Position, effect: Targeting, scope: Scope): Piece[] {
    let pieces = queries.select(position, effect.of, scope);
    if (effect.nearest) {
      const away = (piece: Piece) => queries.distance(position, scope, filterOf(effect.of).from ?? 'self', piece);
      const least = Math.min(...pieces.map(away));
      pieces = pieces.filter((piece) => away(piece) === least);
    }
    return effect.do === 'each' ? pieces : pieces.filter((piece) => suits(position, effect, scope, piece));
  }

  /** Whether it would do something to one of its pieces. Every card in a hand is asked this, so it makes no list. */
  function hasTarget(position: Position, effect: Targeting, scope: Scope): boolean {
    if (effect.nearest) return targets(position, effect, scope).some((piece) => suits(position, effect, scope, piece));
    const matches = queries.matcher(effect.of);
    for (const piece of words.pieces(position))
      if (matches(position, piece, scope) && suits(position, effect, scope, piece)) return true;
    return false;
  }

  return { verbs, resolved, affected, affordable, useful, targets, hasTarget };
}
export type Targets<T extends CardTypes> = ReturnType<typeof targetsOf<T>>;
