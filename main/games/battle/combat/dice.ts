import type { DiceSource } from '../../../../shared/games/battle/advice';
import { DICE_CAP, type Face, GROUND, MOST_DICE } from '../../../../shared/games/battle/words';
import { clamp } from '../../../engine/numbers';
import type { Reading } from '../play';
import type { Combat, Unit } from '../state';
import { boon, groundFor, kindOf, nextTo, unitOf } from '../units';

const FACES_THAT_HIT: Record<'ranged' | 'weak' | 'melee', Face[]> = {
  ranged: ['pierce'],
  weak: ['strike'],
  melee: ['strike', 'cleave'],
};

/** B15, B16 */
export const hittingFaces = (ranged: boolean, weak: boolean): Face[] =>
  FACES_THAT_HIT[ranged ? 'ranged' : weak ? 'weak' : 'melee'];

export const facesOf = (reading: Reading, { attacker, weak }: Combat): Face[] =>
  hittingFaces(kindOf(reading, unitOf(reading, attacker)).range > 0, weak);

/** B14. The caps of B23 and B25 come before every modifier. `note` is told each part. */
export function diceFor(
  reading: Reading,
  unit: Unit,
  target: Unit,
  from = unit.hex,
  note?: (source: DiceSource, n: number) => void,
): number {
  const kind = kindOf(reading, unit);
  const here = groundFor(reading, kind, from);
  const inForest = here === GROUND.forest || groundFor(reading, kindOf(reading, target), target.hex) === GROUND.forest;
  const capped = inForest || here === GROUND.ford ? Math.min(0, DICE_CAP - kind.attack) : 0;
  const legion = kind.legion ? unit.health : 0;
  const rage = kind.rage ? kind.health - unit.health : 0;
  const flanking = nextTo(reading, target.hex, unit.seat, unit, 'flanking') ? 1 : 0;
  const boons = boon(reading, unit, 'dice', from);
  const ward = boon(reading, target, 'ward');
  if (note) {
    note('attack', kind.attack);
    note(inForest ? 'forest' : 'ford', capped);
    note('legion', legion);
    note('rage', rage);
    note('flanking', flanking);
    note('boon', boons);
    note('ward', -ward);
  }
  return clamp(kind.attack + capped + legion + rage + flanking + boons - ward, 0, MOST_DICE);
}

/** B24 */
export const shelterOf = (reading: Reading, unit: Unit): number =>
  groundFor(reading, kindOf(reading, unit), unit.hex) === GROUND.building ? 1 : 0;

/** The damage that a unit ignores in one combat. */
export const coverOf = (reading: Reading, unit: Unit): number =>
  shelterOf(reading, unit) + Math.max(0, boon(reading, unit, 'armour'));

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
