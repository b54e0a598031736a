import { sum } from '#main/engine/list.ts';
import type { RealmAction, RealmPrompt } from '#shared/games/realm/actions.ts';
import { attackSymbol } from '../rules/combat/actions.ts';
import { attackDamage, pierces } from '../rules/combat/damage.ts';
import { fighterOn, foeOf, healthLeft } from '../rules/combat/sides.ts';
import { loose, total } from '../rules/combat/tokens.ts';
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
  const fighter = fighterOn(position, target);
  const blockable = Math.min(damage, fighter.guard + Math.min(damage - piercing, total(fighter, loose(fighter, 'shield'))));
  return { damage, blockable, lethal: damage - blockable >= healthLeft(position, target) };
}

/** What a combat action is sure to deal, or what a block would let through. */
export function preview(position: Position, { side = 0, count = 0 }: RealmPrompt, action: RealmAction): Preview | undefined {
  if (action.type === 'block') {
    const damage = Math.max(0, count - total(fighterOn(position, side), action.tokens));
    return { damage, blockable: 0, lethal: damage >= healthLeft(position, side) };
  }
  if (action.type === 'attack') {
    const fighter = fighterOn(position, side);
    const symbol = attackSymbol(fighter, action.tokens);
    const damage = attackDamage(position, side, symbol, total(fighter, action.tokens));
    return against(position, foeOf(side), damage, pierces(position, side, symbol) ? damage : 0);
  }
  if (action.type !== 'ability') return undefined;
  const { effects } = abilityAt(position, action.card, action.ability, 'surge', 'combat').does;
  const surges = total(fighterOn(position, side), action.tokens);
  const damage = sum(effects, (effect) => (effect.do === 'strike' ? effect.n : effect.do === 'overpower' ? surges : 0));
  const piercing = sum(effects, (effect) => (effect.do === 'strike' && effect.pierce ? effect.n : 0));
  if (damage === 0) return undefined;
  const result = against(position, foeOf(side), damage, piercing);
  const foe = fighterOn(position, foeOf(side));
  const counterable = effects.some((effect) => effect.do === 'overpower') && total(foe, loose(foe, 'surge')) >= surges;
  return counterable ? { damage, blockable: damage, lethal: false } : result;
}
