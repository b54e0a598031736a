import { ensure } from '#main/engine/list.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { GROUND, type Hex } from '#shared/games/battle/constants.ts';
import type { Gait } from '#shared/games/battle/events.ts';
import { between, HEXES, neighbours } from '#shared/games/battle/field.ts';
import { modifier } from './modifiers.ts';
import type { Play, Position } from './play.ts';
import type { Unit } from './state.ts';
import { EMPTY, groundFor, isEmpty, kindOf, walk } from './units.ts';

/** B23-B25 */
export const stops = (ground: string): boolean =>
  ground === GROUND.forest || ground === GROUND.building || ground === GROUND.ford;

export const mayEnter = (position: Position, unit: Unit, hex: Hex): boolean =>
  isEmpty(position, hex) && groundFor(position, kindOf(position, unit), hex) !== GROUND.river;

/** B9 */
export const moveValue = (position: Position, unit: Unit): number =>
  Math.max(0, kindOf(position, unit).move + modifier(position, unit, 'move'));

// Scratch space of the search, which runs several times for each decision.
const cameFrom = new Int8Array(HEXES);
const queue = new Int8Array(HEXES);
const UNSEEN = -1;

/** B9, B39: the hexes in which a move of up to `steps` can end. */
export function reach(position: Position, unit: Unit, steps: number): Hex[] {
  const { cells, ground } = position.state;
  const { flying } = kindOf(position, unit);
  const ends: Hex[] = [];
  cameFrom.fill(UNSEEN);
  cameFrom[unit.hex] = queue[0] = unit.hex;
  for (let step = 0, head = 0, tail = 1; step < steps; step++) {
    for (const last = tail; head < last; head++) {
      const from = queue[head] as Hex;
      for (const hex of neighbours(from)) {
        if (cameFrom[hex] !== UNSEEN) continue;
        cameFrom[hex] = from;
        const terrain = ground[hex] as string;
        const open = cells[hex] === EMPTY && (flying || terrain !== GROUND.river);
        if (open) ends.push(hex);
        if (flying || (open && !stops(terrain))) queue[tail++] = hex;
      }
    }
  }
  return ends;
}

/** A shortest way to a hex that the unit can reach. */
export function pathTo(position: Position, unit: Unit, hex: Hex): Hex[] {
  for (let steps = Math.max(1, between(unit.hex, hex)); !reach(position, unit, steps).includes(hex); steps++)
    ensure(steps < HEXES, 'a unit moves only where it can reach');
  const path: Hex[] = [];
  for (let here = hex; here !== unit.hex; here = cameFrom[here] as Hex) path.push(here);
  return path.reverse();
}

export function listMoves(position: Position, unit: Unit, steps: number, actions: BattleAction[]): BattleAction[] {
  if (!unit.stun) for (const hex of reach(position, unit, steps)) actions.push({ type: 'move', unit: unit.id, hex });
  return actions;
}

export function march(play: Play, unit: Unit, hex: Hex, gait: Gait): void {
  walk(play, unit, pathTo(play, unit, hex), gait);
}
