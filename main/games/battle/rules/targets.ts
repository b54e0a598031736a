import { distinct } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { NEAR, type Target, type UnitEffect } from '#shared/games/battle/cards.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import { between, neighbours } from '#shared/games/battle/field.ts';
import { listAttacks } from './combat/attack.ts';
import { commits } from './combat/commit.ts';
import { facesOf, showing } from './combat/dice.ts';
import { mayEnter } from './movement.ts';
import { combatOf, type Position, rivalOf, turnOf } from './play.ts';
import type { Unit } from './state.ts';
import { armyOf, kindOf, nextTo, stands } from './units.ts';

function inGroup(position: Position, seat: Seat, group: Target['group'], unit: Unit): boolean {
  const own = unit.seat === seat;
  switch (group) {
    case 'friend':
      return own;
    case 'infantry':
    case 'cavalry':
    case 'archers':
      return own && kindOf(position, unit).troop === group;
    case 'minion':
      return own && kindOf(position, unit).minion;
    case 'ordered':
      return own && turnOf(position).ordered.includes(unit.id);
    case 'enemy':
      return !own;
    case 'engaged':
      return !own && nextTo(position, unit.hex, seat);
    case 'near':
      return (
        !own && position.state.units.some((each) => each.seat === seat && stands(each) && between(each.hex, unit.hex) <= NEAR)
      );
    case 'panicked':
      return !own && unit.panic;
    case 'poisoned':
      return !own && unit.poison;
    case 'ours':
    case 'theirs': {
      const { attacker, target } = combatOf(position);
      return own === (group === 'ours') && (unit.id === attacker || unit.id === target);
    }
  }
}

/** B36. The unit leaves the field first, so its own hex is empty too. */
export const ambushes = (position: Position, unit: Unit): Hex[] =>
  distinct(armyOf(position, rivalOf(unit.seat)).flatMap(({ hex }) => neighbours(hex))).filter(
    (hex) => hex === unit.hex || mayEnter(position, unit, hex),
  );

/** Whether an effect would do anything to a unit. `fallen` is where a unit has just been destroyed. */
export function affects(position: Position, effect: UnitEffect, unit: Unit, fallen: Hex | null): boolean {
  switch (effect.does) {
    case 'heal':
      return unit.health < kindOf(position, unit).health;
    case 'mark':
      return !unit[effect.marker];
    case 'cleanse':
      return unit.panic || unit.poison || unit.stun;
    case 'order':
      return !turnOf(position).ordered.includes(unit.id);
    case 'shift':
      return !unit.stun;
    case 'strike':
      return listAttacks(position, unit, []).length > 0;
    case 'raise':
      return fallen !== null && mayEnter(position, unit, fallen);
    case 'assault':
      return ambushes(position, unit).length > 0;
    default:
      return true;
  }
}

/** A unit is a target if the card's first effect would do something to it; a cleansing is as good as a healing. */
export function isTarget(position: Position, seat: Seat, { group, effects }: Target, unit: Unit, fallen: Hex | null): boolean {
  if (!stands(unit) || !inGroup(position, seat, group, unit)) return false;
  return effects.some((effect, index) => (index === 0 || effect.does === 'cleanse') && affects(position, effect, unit, fallen));
}

/** Whether a card in its player's own turn only helps with a move or an attack that the unit no longer has. Nobody is asked for that. */
export function comesTooLate(position: Position, { effects }: Target, unit: Unit): boolean {
  const { seat, phase, moved, armed } = turnOf(position);
  if (unit.seat !== seat || position.state.combats.length > 0) return false;
  return effects.every((effect) => {
    if (effect.does !== 'boon' || effect.stat === 'armour' || effect.stat === 'steady' || effect.stat === 'ward' || effect.n < 0)
      return false;
    if (effect.stat === 'move') return moved.includes(unit.id);
    if (phase !== 'attack') return false;
    return !armed.includes(unit.id) || (effect.stat !== 'range' && listAttacks(position, unit, []).length === 0);
  });
}

/** Whether a card only guards against what the dice that have been rolled cannot do. Nobody is asked for that either. */
export function guardsInVain(position: Position, { effects }: Target): boolean {
  const combat = combatOf(position);
  const uses = commits(position).flatMap((action) => (action.type === 'commit' ? [action.use] : []));
  if (showing(combat, 'morale') > 0 || uses.includes('repel') || uses.includes('horrify')) return false;
  const hurts =
    facesOf(position, combat).some((face) => showing(combat, face) > 0) || uses.includes('frenzy') || uses.includes('venom');
  return effects.every((effect) => effect.does === 'boon' && (effect.stat === 'steady' || (effect.stat === 'armour' && !hurts)));
}

export const targetsOf = (position: Position, seat: Seat, target: Target, fallen: Hex | null): Unit[] =>
  position.state.units.filter((unit) => isTarget(position, seat, target, unit, fallen));
