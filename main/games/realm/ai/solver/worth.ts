// What abilities are roughly worth where the search stops, in points of damage.
import { range, sum } from '#main/engine/list.ts';
import { TOKEN_CHOICES, type Whose, type Worth } from '#shared/games/realm/combat-primitives.ts';
import type { ActionAbility, Combatant, Operation } from './combatant.ts';
import { memoized, type StateGroup } from './state.ts';

/** What a point that is stopped is worth beside one that is dealt: there may be nothing to stop. */
export const STOPPED = 0.75;
/** What a recast takes off the foe's blows. */
export const RECAST = 0.45;
/** The share of its worth that an ability has while it is kept for another combat round, or must be paid for. */
const KEPT = 0.7;
const COSTLY = 0.3;
/** More surges than this buy nothing more. */
const MOST_SURGES = 6;

const NOTHING: Worth = { deals: 0, stops: 0 };
const dealing = (deals: number): Worth => ({ deals, stops: 0 });
const stopping = (stops: number): Worth => ({ deals: 0, stops });
export const inAll = ({ deals, stops }: Worth): number => deals + STOPPED * stops;
const better = (a: Worth, b: Worth) => (inAll(b) > inAll(a) ? b : a);
const plus = (a: Worth, b: Worth, share = 1): Worth => ({ deals: a.deals + share * b.deals, stops: a.stops + share * b.stops });

/** What one side gains, as the side that uses the ability sees it. */
const gained = (by: Whose, worth: Worth): Worth => (by === 'own' ? worth : { deals: -worth.stops, stops: -worth.deals });

function operationWorth(operation: Operation, { tokens }: Combatant, surges: number): Worth {
  switch (operation.op) {
    case 'damage':
      return dealing(operation.n);
    case 'rollDamage':
      return dealing(operation.tries * operation.chance);
    case 'overpower':
      return dealing(0.8 * surges);
    case 'health':
      return gained(operation.of, stopping(operation.n > 0 ? 0.8 * operation.n : operation.n));
    case 'add':
      return gained(operation.of, stopping(operation.number === 'guard' ? 0.8 * operation.n : 0.2));
    case 'set':
      return gained(operation.of, dealing(operation.flag === 'reflecting' ? 1.3 : -0.2));
    case 'empower': {
      const gain = 0.4 * sum(tokens.faces, ({ symbol, value }) => (symbol === operation.symbol ? value : 0));
      return gained(operation.of, operation.symbol === 'shield' ? stopping(gain) : dealing(gain));
    }
    case 'changeAll':
      return gained(operation.of, dealing(-RECAST));
    case 'changeChosen': {
      const { of, change } = TOKEN_CHOICES[operation.ask];
      return of === 'own' ? dealing(0.75) : stopping(change === 'recast' ? RECAST : 1.1);
    }
    case 'flee':
      return stopping(0.2);
  }
}

export const worthOf = (operations: Operation[], combatant: Combatant, surges = 0): Worth =>
  operations.reduce((total, operation) => plus(total, operationWorth(operation, combatant, surges)), NOTHING);

export const takesAnySurges = ({ operations }: ActionAbility): boolean => operations.some(({ op }) => op === 'overpower');

/** What a side's unused abilities are worth: `bought` in this combat round with so many surges, and `reserve` in a later one. */
export const unusedAbilities = memoized(({ table: { combatant }, status }: StateGroup) => {
  let bySurges = range(MOST_SURGES + 1).map(() => NOTHING);
  let reserve = NOTHING;
  for (const [index, ability] of combatant.abilities.entries()) {
    if (status.used & (1 << index)) continue;
    const { surges, onceAFight, operations, price } = ability;
    const gain = better(NOTHING, worthOf(operations, combatant, surges));
    const without = bySurges;
    if (onceAFight) reserve = plus(reserve, gain, price > 0 ? KEPT * KEPT : KEPT);
    else if (status.passed) continue;
    else if (surges === 0) bySurges = without.map((each) => plus(each, gain, price > 0 ? COSTLY : 1));
    else {
      bySurges = without.map((each, held) => {
        if (held < surges) return each;
        const paid = takesAnySurges(ability) ? held : surges;
        return better(each, plus(without[held - paid] ?? NOTHING, paid > surges ? worthOf(operations, combatant, paid) : gain));
      });
    }
  }
  const bought = (surges: number) => bySurges[Math.min(surges, MOST_SURGES)] ?? NOTHING;
  return { bought, reserve };
});
