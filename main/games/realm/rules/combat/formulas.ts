// The arithmetic of a combat round, which the rules and the solvers share.
import type { Side } from '../state.ts';

/** R33: what an attack with tokens worth `value` deals, before shields. `bonus` is might less the foe's armour. */
export const attackDamage = (value: number, bonus = 0): number => Math.max(1, value + bonus);

/** R34: what passes shields, or a guard. */
export const unblocked = (damage: number, blocked: number): number => Math.max(0, damage - blocked);

/** R31, R41: by the gold faces of each side. A challenger always acts first. */
export const firstToAct = (gold: number, foeGold: number, challenge = false): Side => (foeGold > gold && !challenge ? 1 : 0);

/** R32: what follows a side's action. `extra` uses up one of its extra actions. */
export function nextToAct(own: { passed: boolean; extraActions: number }, foe: { passed: boolean }) {
  if (own.passed) return foe.passed ? 'nobody' : 'foe';
  if (own.extraActions > 0) return 'extra';
  return foe.passed ? 'own' : 'foe';
}
