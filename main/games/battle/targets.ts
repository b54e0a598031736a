import type { Seat } from '../../../shared/game';
import { NEAR, type Target, type UnitEffect } from '../../../shared/games/battle/cards';
import { between, neighbours } from '../../../shared/games/battle/field';
import type { Hex } from '../../../shared/games/battle/words';
import { distinct } from '../../engine/list';
import { listAttacks } from './combat/attack';
import { commits } from './combat/commit';
import { facesOf, showing } from './combat/dice';
import { mayEnter } from './movement';
import { combatOf, type Reading, rivalOf, turnOf } from './play';
import type { Unit } from './state';
import { armyOf, kindOf, nextTo, stands } from './units';

function inGroup(reading: Reading, seat: Seat, group: Target['group'], unit: Unit): boolean {
  const own = unit.seat === seat;
  switch (group) {
    case 'friend':
      return own;
    case 'infantry':
    case 'cavalry':
    case 'archers':
      return own && kindOf(reading, unit).troop === group;
    case 'minion':
      return own && kindOf(reading, unit).minion;
    case 'ordered':
      return own && turnOf(reading).ordered.includes(unit.id);
    case 'enemy':
      return !own;
    case 'engaged':
      return !own && nextTo(reading, unit.hex, seat);
    case 'near':
      return (
        !own && reading.state.units.some((each) => each.seat === seat && stands(each) && between(each.hex, unit.hex) <= NEAR)
      );
    case 'panicked':
      return !own && unit.panic;
    case 'poisoned':
      return !own && unit.poison;
    case 'ours':
    case 'theirs': {
      const { attacker, target } = combatOf(reading);
      return own === (group === 'ours') && (unit.id === attacker || unit.id === target);
    }
  }
}

/** B36. The unit leaves the field first, so its own hex is empty too. */
export const ambushes = (reading: Reading, unit: Unit): Hex[] =>
  distinct(armyOf(reading, rivalOf(unit.seat)).flatMap(({ hex }) => neighbours(hex))).filter(
    (hex) => hex === unit.hex || mayEnter(reading, unit, hex),
  );

/** Whether an effect would do anything to a unit. `fallen` is where a unit has just been destroyed. */
export function affects(reading: Reading, effect: UnitEffect, unit: Unit, fallen: Hex | null): boolean {
  switch (effect.does) {
    case 'heal':
      return unit.health < kindOf(reading, unit).health;
    case 'mark':
      return !unit[effect.marker];
    case 'cleanse':
      return unit.panic || unit.poison || unit.stun;
    case 'order':
      return !turnOf(reading).ordered.includes(unit.id);
    case 'shift':
      return !unit.stun;
    case 'strike':
      return listAttacks(reading, unit, []).length > 0;
    case 'raise':
      return fallen !== null && mayEnter(reading, unit, fallen);
    case 'assault':
      return ambushes(reading, unit).length > 0;
    default:
      return true;
  }
}

/** A unit is a target if the card's first effect would do something to it; a cleansing is as good as a healing. */
export function isTarget(reading: Reading, seat: Seat, { group, effects }: Target, unit: Unit, fallen: Hex | null): boolean {
  if (!stands(unit) || !inGroup(reading, seat, group, unit)) return false;
  return effects.some((effect, index) => (index === 0 || effect.does === 'cleanse') && affects(reading, effect, unit, fallen));
}

/** Whether a card in its player's own turn only helps with a move or an attack that the unit no longer has. Nobody is asked for that. */
export function comesTooLate(reading: Reading, { effects }: Target, unit: Unit): boolean {
  const { seat, phase, moved, armed } = turnOf(reading);
  if (unit.seat !== seat || reading.state.combats.length > 0) return false;
  return effects.every((effect) => {
    if (effect.does !== 'boon' || effect.stat === 'armour' || effect.stat === 'steady' || effect.stat === 'ward' || effect.n < 0)
      return false;
    if (effect.stat === 'move') return moved.includes(unit.id);
    if (phase !== 'attack') return false;
    return !armed.includes(unit.id) || (effect.stat !== 'range' && listAttacks(reading, unit, []).length === 0);
  });
}

/** Whether a card only guards against what the dice that have been rolled cannot do. Nobody is asked for that either. */
export function guardsInVain(reading: Reading, { effects }: Target): boolean {
  const combat = combatOf(reading);
  const uses = commits(reading).flatMap((action) => (action.type === 'commit' ? [action.use] : []));
  if (showing(combat, 'morale') > 0 || uses.includes('repel') || uses.includes('horrify')) return false;
  const hurts =
    facesOf(reading, combat).some((face) => showing(combat, face) > 0) || uses.includes('frenzy') || uses.includes('venom');
  return effects.every((effect) => effect.does === 'boon' && (effect.stat === 'steady' || (effect.stat === 'armour' && !hurts)));
}

export const targetsOf = (reading: Reading, seat: Seat, target: Target, fallen: Hex | null): Unit[] =>
  reading.state.units.filter((unit) => isTarget(reading, seat, target, unit, fallen));
