import { mapValues } from '#main/engine/list.ts';
import { bitsOf, indexesOf, maskOf } from '#main/engine/mask.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import { COMBAT_VERBS, limited, type ResolvedVerb } from '#shared/games/realm/combat-effects.ts';
import type { CardId, TokenSymbol } from '#shared/games/realm/constants.ts';
import { next, type Play, type Position } from '../play.ts';
import type { Side } from '../state.ts';
import { bodyOn, fightOf, foeOf } from './sides.ts';
import { poolOn } from './tokens.ts';

/** A scope's `detail` holds what an ability was paid with: its surges, above a bit for each token. */
const TOKEN_BITS = 12;

/** An enemy is no piece, so its card speaks of the hero that it fights, as its reward does. */
export function fightScope(position: Position, side: Side, card: CardId, paid: number[] = [], surges = 0): Scope {
  const { sides } = fightOf(position);
  const { seat } = sides[side];
  const hero = seat === HOUSE ? sides[0].seat : seat;
  return scopeOf(seat, card, hero, hero, null, (surges << TOKEN_BITS) | maskOf(paid));
}

/** Undefined outside a fight, and for a hero who is not in it. */
function sideIn({ state: { fight } }: Position, { seat }: Scope): Side | undefined {
  return fight?.sides[0].seat === seat ? 0 : fight?.sides[1].seat === seat ? 1 : undefined;
}

/** What `fightScope` was given. */
export function useIn(position: Position, scope: Scope): { side: Side; paid: number[]; surges: number } {
  const detail = scope.detail ?? 0;
  return { side: sideIn(position, scope) ?? 0, paid: indexesOf(detail % (1 << TOKEN_BITS)), surges: detail >> TOKEN_BITS };
}

export function applyCombatVerb(play: Play, verb: ResolvedVerb, scope: Scope): void {
  const { side, paid, surges } = useIn(play, scope);
  next(play, { step: 'combatEffect', side, effect: limited(verb), paid, surges });
}

export const combatVerbs = mapValues(COMBAT_VERBS, () => applyCombatVerb);

const ofSide =
  (read: (position: Position, side: Side, argument: string) => number) =>
  (position: Position, scope: Scope, argument: string) => {
    const side = sideIn(position, scope);
    return side === undefined ? 0 : read(position, side, argument);
  };

const tokensShowing = (position: Position, side: Side, symbol: string) =>
  bitsOf(poolOn(position, side).matching(symbol as TokenSymbol)).length;

export const fightMeasures = {
  combatRound: ofSide((position) => fightOf(position).round),
  ownDamage: ofSide((position, side) => bodyOn(position, side).damage),
  foeDamage: ofSide((position, side) => bodyOn(position, foeOf(side)).damage),
  'ownTokens:': ofSide(tokensShowing),
  'foeTokens:': ofSide((position, side, symbol) => tokensShowing(position, foeOf(side), symbol)),
};
