// Rules of thumb for a fight. Every value here is in points of damage.

import { best, sum } from '#main/engine/list.ts';
import { bitsOf, maskOf } from '#main/engine/mask.ts';
import type { Cost } from '#shared/cards/effects.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { isTokenAsk, type Primitive, TOKEN_CHOICES, type TokenChange } from '#shared/games/realm/combat-primitives.ts';
import { DAMAGE_SYMBOLS } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { canHappen } from '../rules/combat/effects.ts';
import { type Pool, SYMBOL } from '../rules/combat/pool.ts';
import { bodyOn, fighterOn, foeOf, healthLeft, heroOf, sideAbilities } from '../rules/combat/sides.ts';
import { poolOn } from '../rules/combat/tokens.ts';
import { abilityAt } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Fighter, Hero, Side } from '../rules/state.ts';
import { testSize } from '../rules/tests.ts';
import { preview } from '../view/preview.ts';
import { abilityPrimitives } from './primitives.ts';

/** One side of a fight as its tactics see it. */
interface Stance {
  side: Side;
  fighter: Fighter;
  pool: Pool;
  /** The damage that its tokens show. */
  threat: number;
  /** What one surge is worth to it. */
  surge: number;
}

function stance(position: Position, side: Side): Stance {
  const [fighter, pool] = [fighterOn(position, side), poolOn(position, side)];
  const threat = fighter.passed ? 0 : sum(DAMAGE_SYMBOLS, (symbol) => pool.totalOf(SYMBOL[symbol]));
  let surge = 0;
  for (const { key, does } of fighter.silenced ? [] : sideAbilities(position, side)) {
    if (does.when === 'surge' && !fighter.usedThisRound.includes(key)) surge = Math.max(surge, 0.9 / does.surges);
  }
  return { side, fighter, pool, threat, surge };
}

/** What a token is worth to its owner, as it lies or with another `up`. */
function tokenValue({ pool, fighter, surge, threat }: Stance, foe: Stance, token: number, up = pool.up): number {
  const [symbol, value] = [pool.symbol(token, up), pool.total(token, up)];
  if (symbol === SYMBOL.shield) return Math.min(value, foe.threat + 0.2) * 0.95;
  if (fighter.passed || symbol === SYMBOL.blank) return 0;
  if (symbol === SYMBOL.surge) return value * surge;
  if (symbol === SYMBOL.double) return !(pool.stacked & token) && threat > 0 ? 0.9 : 0;
  return symbol === SYMBOL.agility ? 0.5 : value;
}

const totalValue = (own: Stance, foe: Stance, tokens: number) => sum(bitsOf(tokens), (token) => tokenValue(own, foe, token));

/** What its owner gains when a token is changed. A recast turns it over half the time. */
function gain(own: Stance, foe: Stance, change: TokenChange, token: number): number {
  if (change === 'removed') return -tokenValue(own, foe, token);
  return (tokenValue(own, foe, token, ~own.pool.up) - tokenValue(own, foe, token)) / (change === 'recast' ? 2 : 1);
}

const most = (tokens: number, value: (token: number) => number) => Math.max(0, ...bitsOf(tokens).map(value));

function resourceValue(hero: Hero, { resource, n }: Primitive & { op: 'resource' }): number {
  if (resource === 'delay') return hero.delayed ? 0 : -0.8;
  if (n > 0) return 0.5 * n;
  return resource === 'gold' ? -0.6 * Math.min(-n, hero.gold) : -0.5 * Math.min(-n, hero.hand.length);
}

/** What a primitive is worth to `own`, the side that it is done to. `tokens` are those that it will have. */
function changeValue(
  position: Position,
  own: Stance,
  foe: Stance,
  primitive: Extract<Primitive, { of: unknown }>,
  tokens: number,
): number {
  const { side, pool } = own;
  switch (primitive.op) {
    case 'health':
      if (primitive.n > 0) return Math.min(primitive.n, bodyOn(position, side).damage);
      return -primitive.n >= healthLeft(position, side) ? -100 : 0.8 * primitive.n;
    case 'add': {
      if (primitive.number === 'guard') return Math.min(primitive.n, foe.threat);
      // Two actions in a row matter when they finish the fight before the foe can answer.
      const doubled = pool.showing(SYMBOL.double) ? most(tokens, (token) => tokenValue(own, foe, token)) : 0;
      return foe.threat > 0 && own.threat + doubled >= healthLeft(position, foe.side) ? 1 : 0;
    }
    case 'set':
      if (primitive.flag === 'silenced') return -totalValue(own, foe, pool.showing(SYMBOL.surge));
      return Math.min(foe.threat, healthLeft(position, side) - 1);
    case 'empower':
      return totalValue(own, foe, pool.matching(primitive.symbol));
    case 'changeAll':
      return sum(bitsOf(tokens & pool.matching(primitive.symbol)), (token) => gain(own, foe, primitive.change, token));
    case 'resource':
      return resourceValue(heroOf(position, side), primitive);
  }
}

/** What a primitive is worth to `own`, who uses it and pays the tokens `paid`. */
function primitiveValue(position: Position, own: Stance, foe: Stance, primitive: Primitive, paid: number): number {
  // Any enemy among the discards makes it hope to borrow something.
  if (primitive.op === 'borrow')
    return position.state.decks.combat.discards.some((card) => position.world.card(card).type === 'enemy') ? 1.1 : 0;
  if (!canHappen(position, own.side, primitive)) return 0;
  const kept = own.pool.loose & ~paid;
  switch (primitive.op) {
    case 'damage':
      return primitive.n;
    case 'rollDamage':
      return primitive.test ? testSize(position, heroOf(position, own.side), primitive.test) * position.world.successRate : 1.5;
    case 'overpower':
      return own.pool.total(paid) * (foe.pool.totalOf(SYMBOL.surge) >= own.pool.total(paid) ? 0.5 : 1);
    case 'flee':
      return foe.threat >= healthLeft(position, own.side) ? 5 : -5;
    case 'changeChosen': {
      const { of, change, pick } = TOKEN_CHOICES[primitive.ask];
      if (pick === 'spent') return own.pool.spent ? 0.9 : 0;
      if (pick === 'any') return sum(bitsOf(kept), (token) => Math.max(0, gain(own, foe, change, token)));
      if (of === 'own') return most(kept, (token) => gain(own, foe, change, token));
      return most(foe.pool.loose, (token) => -gain(foe, own, change, token));
    }
    default:
      return primitive.of === 'own'
        ? changeValue(position, own, foe, primitive, kept)
        : -changeValue(position, foe, own, primitive, foe.pool.loose);
  }
}

/** Gold buys lasting things, so it is spent only against the villain, or to stay standing. */
function costValue(position: Position, cost: Cost | undefined, doomed: boolean): number {
  const hoards = cost?.pay === 'gold' && !doomed && position.world.card(fighterOn(position, 1).card).type !== 'villain';
  return (hoards ? 2 : 0.45) * (cost?.n ?? 0);
}

/** Ranks a combat action. Whatever improves the pools comes before the attack, unless the foe's next blow would be the last. */
function rank(position: Position, own: Stance, foe: Stance, decision: Decision<Realm>, action: RealmAction): number {
  const blow = preview(position, decision.prompt, action);
  if (blow?.lethal) return 1000 + blow.damage;
  const { pool } = own;
  const doomed = foe.threat - own.fighter.guard - pool.totalOf(SYMBOL.shield) >= healthLeft(position, own.side);
  const preparing = (gain: number, defensive: boolean) => (gain <= 0.05 ? -1 : (doomed && defensive ? 40 : 20) + gain);
  switch (action.type) {
    case 'attack':
      return 10 + (blow?.damage ?? 0);
    case 'double': {
      const symbol = pool.symbol(1 << action.token);
      return preparing(symbol === SYMBOL.agility ? 0 : tokenValue(own, foe, 1 << action.token), symbol === SYMBOL.shield);
    }
    case 'flip':
      return preparing(gain(own, foe, 'flipped', 1 << action.token), pool.symbol(1 << action.token, ~pool.up) === SYMBOL.shield);
    case 'recast':
      return preparing(-gain(foe, own, 'recast', 1 << action.token), true);
    case 'ability': {
      const { does } = abilityAt(position, action.card, action.ability, 'surge', 'combat');
      const primitives = abilityPrimitives(position, own.side, action);
      // A token is worth bringing back only after the best ones have been spent.
      if (primitives[0]?.op === 'changeChosen' && primitives[0].ask === 'restore' && own.threat > 0) return 5;
      const price = does.when === 'surge' ? 0 : costValue(position, does.cost, doomed) + (does.discard && !doomed ? 2.5 : 0);
      const paid = maskOf(action.tokens);
      return preparing(sum(primitives, (primitive) => primitiveValue(position, own, foe, primitive, paid)) - price, !blow);
    }
    default:
      return 0;
  }
}

/** How good each action looks at a prompt about tokens, from what lies open on the table. */
export function tacticalScore(position: Position, decision: Decision<Realm>): (action: RealmAction) => number {
  const { ask, side = 0, count = 0 } = decision.prompt;
  const own = stance(position, side);
  const foe = stance(position, foeOf(side));
  return (action) => {
    if (ask === 'combat') return rank(position, own, foe, decision, action);
    if (ask === 'borrow' && action.type === 'ability') {
      const primitives = abilityPrimitives(position, side, action);
      return sum(primitives, (primitive) => primitiveValue(position, own, foe, primitive, 0));
    }
    const tokens = 'tokens' in action ? maskOf(action.tokens) : 0;
    if (ask === 'block') return Math.min(count, own.pool.total(tokens)) - own.pool.total(tokens) / 100;
    if (!isTokenAsk(ask)) return tokens ? count - totalValue(own, foe, tokens) / 2 : 0;
    const { of, change, pick } = TOKEN_CHOICES[ask];
    // The tokens that are best to turn over are also the best to recast.
    const as = change === 'removed' ? change : 'flipped';
    return sum(bitsOf(tokens), (token) => {
      if (pick === 'spent') return tokenValue(own, foe, token) + tokenValue(own, foe, token, ~own.pool.up);
      return of === 'own' ? gain(own, foe, as, token) : -gain(foe, own, as, token);
    });
  };
}

/** A sensible choice at any prompt about tokens. */
export const tactics = (position: Position, decision: Decision<Realm>): RealmAction =>
  best(decision.actions, tacticalScore(position, decision));
