import { bitsOf } from '#main/engine/mask.ts';
import type { Worth } from '#shared/games/realm/combat-primitives.ts';
import { attackDamage } from '../../rules/combat/formulas.ts';
import { SYMBOL } from '../../rules/combat/pool.ts';
import { memoized, type SideState } from './state.ts';
import { inAll, RECAST, STOPPED, unusedAbilities } from './worth.ts';

/** What a side is likely to do in the rest of the combat round, whatever it faces. */
export interface Potential extends Worth {
  /** The part of `deals` that no shield stops. */
  pierces: number;
  blocks: number;
  /** The largest attack that it can make at once, and what it could stop at once. */
  attack: number;
  defence: number;
  reserve: Worth;
}

/** What a token adds to its side, were the tokens of `up` on their second face. */
export function tokenWorth(state: SideState, token: number, up = state.up): number {
  const symbol = state.symbol(token, up);
  if (symbol === SYMBOL.shield) return STOPPED * state.total(token, up);
  if (symbol === SYMBOL.blank || state.status.passed) return 0;
  if (symbol === SYMBOL.agility) return 0.6;
  if (symbol === SYMBOL.double) return state.stacked & token ? 0 : 0.9;
  if (symbol !== SYMBOL.surge) return state.total(token, up) + Math.max(0, state.combatant.attacks[symbol]?.bonus ?? 0);
  const { bought } = unusedAbilities(state.group);
  const others = state.total(state.showing(symbol, up) & ~token, up);
  return inAll(bought(others + state.total(token, up))) - inAll(bought(others));
}

/** What its side gains when the token is turned over. */
export const flipGain = (state: SideState, token: number, up = state.up): number =>
  tokenWorth(state, token, up ^ token) - tokenWorth(state, token, up);

/** It uses its agility, and then its doubles, each where that gains the most. */
export const potential = memoized((state: SideState): Potential => {
  const { combatant, status } = state;
  let { loose, up, stacked } = state;
  let stops = status.guard;
  for (let agile = state.showing(SYMBOL.agility); agile && !status.passed; agile = state.showing(SYMBOL.agility, up) & loose) {
    loose ^= agile & -agile;
    let chosen = 0;
    for (let rest = loose, most = STOPPED * RECAST; rest; rest &= rest - 1) {
      const gain = flipGain(state, rest & -rest, up);
      if (gain <= most) continue;
      most = gain;
      chosen = rest & -rest;
    }
    up ^= chosen;
    if (!chosen) stops += RECAST;
  }
  const doubles = status.passed ? 0 : state.showing(SYMBOL.double, up) & loose & ~stacked;
  for (let left = doubles; left; left &= left - 1) {
    let chosen = 0;
    for (let rest = loose & ~stacked & ~doubles, most = 0; rest; rest &= rest - 1) {
      const gain = tokenWorth(state, rest & -rest, up);
      if (gain <= most) continue;
      most = gain;
      chosen = rest & -rest;
    }
    stacked |= chosen;
  }

  const { bought, reserve } = unusedAbilities(state.group);
  const abilities = bought(state.total(state.showing(SYMBOL.surge, up) & loose, up, stacked));
  let { deals } = abilities;
  let pierces = 0;
  let attack = 0;
  for (let symbol = 0; symbol < combatant.attacks.length && !status.passed; symbol++) {
    const { bonus = 0, pierce = false } = combatant.attacks[symbol] ?? {};
    if (state.showing(symbol)) attack = Math.max(attack, attackDamage(state.totalOf(symbol), bonus));
    const tokens = state.showing(symbol, up) & loose;
    if (!tokens) continue;
    // Might counts for each attack, so each token makes its own.
    const damage = attackDamage(state.total(tokens, up, stacked), bonus * (bonus > 0 ? bitsOf(tokens).length : 1));
    deals += damage;
    if (pierce) pierces += damage;
  }
  const blocks = state.total(state.showing(SYMBOL.shield, up) & loose, up, stacked);
  const defence = status.guard + state.totalOf(SYMBOL.shield);
  return { deals, stops: stops + abilities.stops, pierces, blocks, attack, defence, reserve };
});
