import { maskOf } from '#main/engine/mask.ts';
import type { RealmAction, RealmPrompt } from '#shared/games/realm/actions.ts';
import { isConstant, primitivesOf } from '#shared/games/realm/combat-effects.ts';
import { attackWith } from '../rules/combat/damage.ts';
import { unblocked } from '../rules/combat/formulas.ts';
import { SYMBOL } from '../rules/combat/pool.ts';
import { fighterOn, foeOf, healthLeft } from '../rules/combat/sides.ts';
import { poolOn } from '../rules/combat/tokens.ts';
import { abilityAt } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Side } from '../rules/state.ts';

interface Preview {
  damage: number;
  blockable: number;
  /** It defeats its target, however that blocks. */
  lethal: boolean;
}

function against(position: Position, target: Side, damage: number, piercing: number): Preview {
  const shields = Math.min(damage - piercing, poolOn(position, target).totalOf(SYMBOL.shield));
  const through = unblocked(damage, fighterOn(position, target).guard + shields);
  return { damage, blockable: damage - through, lethal: through >= healthLeft(position, target) };
}

/** What a combat action is sure to deal, or what a block would let through. */
export function preview(position: Position, { side = 0, count = 0 }: RealmPrompt, action: RealmAction): Preview | undefined {
  if (action.type === 'block') {
    const damage = unblocked(count, poolOn(position, side).total(maskOf(action.tokens)));
    return { damage, blockable: 0, lethal: damage >= healthLeft(position, side) };
  }
  if (action.type === 'attack') {
    const { damage, pierce } = attackWith(position, side, action.tokens);
    return against(position, foeOf(side), damage, pierce ? damage : 0);
  }
  if (action.type !== 'ability') return undefined;
  const { effects } = abilityAt(position, action.card, action.ability, 'surge', 'combat').does;
  // What is counted, or has a condition, may change as the ability is paid for and resolved.
  if (!effects.every(isConstant)) return undefined;
  let [damage, piercing, counterable] = [0, 0, false];
  for (const primitive of effects.flatMap(primitivesOf)) {
    if (primitive.op === 'damage') {
      damage += primitive.n;
      if (primitive.pierce) piercing += primitive.n;
    } else if (primitive.op === 'overpower') {
      const surges = poolOn(position, side).total(maskOf(action.tokens));
      damage += surges;
      counterable = poolOn(position, foeOf(side)).totalOf(SYMBOL.surge) >= surges;
    }
  }
  if (damage === 0) return undefined;
  return counterable ? { damage, blockable: damage, lethal: false } : against(position, foeOf(side), damage, piercing);
}
