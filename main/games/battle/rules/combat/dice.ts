import { sum } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { DiceSource } from '#shared/games/battle/advice.ts';
import { DICE_CAP, type Face, GROUND, MOST_DICE } from '#shared/games/battle/constants.ts';
import { boon, fromAbility, innate, modifier } from '../modifiers.ts';
import type { Position } from '../play.ts';
import type { Combat, Unit } from '../state.ts';
import { groundFor, kindOf, nextTo, unitOf } from '../units.ts';

const FACES_THAT_HIT: Record<'ranged' | 'weak' | 'melee', Face[]> = {
  ranged: ['pierce'],
  weak: ['strike'],
  melee: ['strike', 'cleave'],
};

/** B15, B16 */
export const hittingFaces = (ranged: boolean, weak: boolean): Face[] =>
  FACES_THAT_HIT[ranged ? 'ranged' : weak ? 'weak' : 'melee'];

export const facesOf = (position: Position, { attacker, weak }: Combat): Face[] =>
  hittingFaces(kindOf(position, unitOf(position, attacker)).range > 0, weak);

/** B14. The caps of B23 and B25 come before every modifier. `note` is told each part. */
export function diceFor(
  position: Position,
  unit: Unit,
  target: Unit,
  from = unit.hex,
  note?: (source: DiceSource, n: number, ability?: string) => void,
): number {
  const kind = kindOf(position, unit);
  const here = groundFor(position, kind, from);
  const inForest = here === GROUND.forest || groundFor(position, kindOf(position, target), target.hex) === GROUND.forest;
  const capped = inForest || here === GROUND.ford ? Math.min(0, DICE_CAP - kind.attack) : 0;
  const own = innate(position, unit, 'dice', from);
  const flanking = nextTo(position, target.hex, unit.seat, unit, 'flanking') ? 1 : 0;
  const boons = boon(position, unit, 'dice', from);
  const ward = modifier(position, target, 'ward');
  if (note) {
    note('attack', kind.attack);
    note(inForest ? 'forest' : 'ford', capped);
    for (const ability of kind.abilities) note('ability', fromAbility(position, unit, ability, 'dice'), ability.card);
    note('flanking', flanking);
    note('boon', boons);
    note('ward', -ward);
  }
  return clamp(kind.attack + capped + own + flanking + boons - ward, 0, MOST_DICE);
}

/** B24 */
export const shelterOf = (position: Position, unit: Unit): number =>
  groundFor(position, kindOf(position, unit), unit.hex) === GROUND.building ? 1 : 0;

/** The damage that a unit ignores in one combat. */
export const coverOf = (position: Position, unit: Unit): number =>
  shelterOf(position, unit) + Math.max(0, modifier(position, unit, 'armour'));

export function showing({ dice }: Combat, face: Face): number {
  let count = 0;
  for (const die of dice) if (die.use === null && die.face === face) count++;
  return count;
}

export function committed({ dice }: Combat, use: Combat['dice'][number]['use']): number {
  let count = 0;
  for (const die of dice) if (die.use === use) count++;
  return count;
}

/** The damage that the dice deal as they lie, before cover. */
export const hitsOf = (position: Position, combat: Combat): number =>
  sum(facesOf(position, combat), (face) => showing(combat, face)) + committed(combat, 'frenzy') + committed(combat, 'venom');
