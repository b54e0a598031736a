import type { CardAbilities } from '#main/engine/cards/abilities.ts';
import type { Hex, Stat } from '#shared/games/battle/constants.ts';
import type { Position } from './play.ts';
import type { Unit } from './state.ts';
import { kindOf } from './units.ts';

// `hex` may be one that the unit is only thinking of. The unit is put there while the cards are read, and then put back.

export const fromAbility = (position: Position, { seat, id }: Unit, ability: CardAbilities, stat: Stat): number =>
  ability.constants.get(stat) ?? position.world.abilities.variable(position, ability, seat, id, stat);

/** What a unit's own abilities add to a stat. */
export function innate(position: Position, unit: Unit, stat: Stat, hex: Hex = unit.hex): number {
  const abilities = kindOf(position, unit).modifiers.get(stat);
  if (!abilities) return 0;
  const home = unit.hex;
  let total = 0;
  unit.hex = hex;
  for (const ability of abilities) total += fromAbility(position, unit, ability, stat);
  unit.hex = home;
  return total;
}

/** What cards and auras add to it. */
export function boon(position: Position, unit: Unit, stat: Stat, hex: Hex = unit.hex): number {
  const home = unit.hex;
  unit.hex = hex;
  const total = position.world.abilities.lent(position, unit, stat);
  unit.hex = home;
  return total;
}

export const modifier = (position: Position, unit: Unit, stat: Stat, hex: Hex = unit.hex): number =>
  innate(position, unit, stat, hex) + boon(position, unit, stat, hex);
