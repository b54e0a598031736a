import type { RealmAction, RealmPrompt } from '../../../../shared/games/realm/actions';
import { sum } from '../../../engine/list';
import { abilityAt } from '../hero';
import type { Reading } from '../play';
import type { Side } from '../state';
import { attackSymbol } from './actions';
import { attackDamage, pierces } from './damage';
import { fighterOn, foeOf, healthLeft } from './sides';
import { loose, total } from './tokens';

interface Preview {
  damage: number;
  blockable: number;
  /** It defeats its target, however that blocks. */
  lethal: boolean;
}

function against(reading: Reading, target: Side, damage: number, piercing: number): Preview {
  const fighter = fighterOn(reading, target);
  const blockable = Math.min(damage, fighter.guard + Math.min(damage - piercing, total(fighter, loose(fighter, 'shield'))));
  return { damage, blockable, lethal: damage - blockable >= healthLeft(reading, target) };
}

/** What a combat action is sure to deal, or what a block would let through. */
export function preview(reading: Reading, { side = 0, count = 0 }: RealmPrompt, action: RealmAction): Preview | undefined {
  if (action.type === 'block') {
    const damage = Math.max(0, count - total(fighterOn(reading, side), action.tokens));
    return { damage, blockable: 0, lethal: damage >= healthLeft(reading, side) };
  }
  if (action.type === 'attack') {
    const fighter = fighterOn(reading, side);
    const symbol = attackSymbol(fighter, action.tokens);
    const damage = attackDamage(reading, side, symbol, total(fighter, action.tokens));
    return against(reading, foeOf(side), damage, pierces(reading, side, symbol) ? damage : 0);
  }
  if (action.type !== 'ability') return undefined;
  const { effects } = abilityAt(reading, action.card, action.ability, 'surge', 'combat').does;
  const surges = total(fighterOn(reading, side), action.tokens);
  const damage = sum(effects, (effect) => (effect.do === 'strike' ? effect.n : effect.do === 'overpower' ? surges : 0));
  const piercing = sum(effects, (effect) => (effect.do === 'strike' && effect.pierce ? effect.n : 0));
  if (damage === 0) return undefined;
  const result = against(reading, foeOf(side), damage, piercing);
  const foe = fighterOn(reading, foeOf(side));
  const counterable = effects.some((effect) => effect.do === 'overpower') && total(foe, loose(foe, 'surge')) >= surges;
  return counterable ? { damage, blockable: damage, lethal: false } : result;
}
