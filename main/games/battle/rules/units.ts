import { release } from '#main/engine/cards/steps.ts';
import { at, remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { GROUND, type Hex, MARKERS, type Marker, type UnitId } from '#shared/games/battle/constants.ts';
import type { Cause, Gait } from '#shared/games/battle/events.ts';
import { neighbours, OFF_FIELD } from '#shared/games/battle/field.ts';
import { cancel, next, type Play, type Position, rivalOf, sideOf, trigger, turnOf } from './play.ts';
import type { Unit } from './state.ts';
import type { Step } from './steps.ts';
import type { Kind } from './world.ts';

export const EMPTY = -1;

export const unitOf = ({ state }: Position, id: UnitId): Unit => at(state.units, id);
export const kindOf = ({ world }: Position, unit: Unit): Kind => world.kind(unit.kind);
export const isEmpty = ({ state }: Position, hex: Hex): boolean => state.cells[hex] === EMPTY;
export const stands = (unit: Unit): boolean => unit.hex !== OFF_FIELD;
export const armyOf = ({ state }: Position, seat: Seat): Unit[] =>
  state.units.filter((unit) => unit.seat === seat && stands(unit));

export function unitIn({ state }: Position, hex: Hex): Unit | undefined {
  const id = state.cells[hex] as number;
  return id >= 0 ? state.units[id] : undefined;
}

/** Whether a unit of that seat, other than `except`, is next to the hex; with a keyword, one that has it. */
export function nextTo(position: Position, hex: Hex, seat: Seat, except?: Unit, keyword?: 'support' | 'flanking'): boolean {
  for (const near of neighbours(hex)) {
    const other = unitIn(position, near);
    if (other && other !== except && other.seat === seat && (!keyword || kindOf(position, other)[keyword])) return true;
  }
  return false;
}

/** B16, B33 */
export function isWeak(position: Position, unit: Unit): boolean {
  if (unit.health !== 1) return false;
  const { troop, unyielding } = kindOf(position, unit);
  return troop !== 'legend' && !unyielding;
}

/** B39: the terrain that counts for a unit in a hex. */
export const groundFor = ({ state }: Position, kind: Kind, hex: Hex): string =>
  kind.flying ? GROUND.open : (state.ground[hex] as string);

export function put({ state }: Position, unit: Unit, hex: Hex): void {
  if (stands(unit)) state.cells[unit.hex] = EMPTY;
  if (hex !== OFF_FIELD) state.cells[hex] = unit.id;
  unit.hex = hex;
}

export function walk(play: Play, unit: Unit, path: Hex[], gait: Gait): void {
  const from = unit.hex;
  put(play, unit, at(path, path.length - 1));
  play.referee.report({ type: 'moved', seat: unit.seat, unit: unit.id, from, path, gait });
}

export function mark({ referee }: Play, unit: Unit, marker: Marker): void {
  if (unit[marker]) return;
  unit[marker] = true;
  referee.report({ type: 'marked', seat: unit.seat, unit: unit.id, marker });
}

export function cure({ referee }: Play, unit: Unit, marker: Marker): void {
  unit[marker] = false;
  referee.report({ type: 'cured', seat: unit.seat, unit: unit.id, marker });
}

export function heal(play: Play, unit: Unit, wanted: number): void {
  const n = Math.min(wanted, kindOf(play, unit).health - unit.health);
  if (n === 0) return;
  unit.health += n;
  play.referee.report({ type: 'healed', seat: unit.seat, unit: unit.id, n });
}

export function giveOrder(play: Play, unit: Unit): void {
  const { id, seat } = unit;
  const { ordered, armed } = turnOf(play);
  ordered.push(id);
  armed.push(id);
  play.referee.report({ type: 'ordered', seat, unit: id });
  trigger(play, 'ordered', unit);
}

export function withdrawOrder(play: Play, { id }: Unit): void {
  const { ordered, armed } = turnOf(play);
  for (const list of [ordered, armed]) if (list.includes(id)) remove(list, id);
}

/** Takes a unit off the field, and out of all that it had a part in. */
function lift(play: Play, unit: Unit): void {
  put(play, unit, OFF_FIELD);
  for (const marker of MARKERS) unit[marker] = false;
  withdrawOrder(play, unit);
  release(play, unit.id);
  for (const combat of play.state.combats) combat.gone.push(unit.id);
  cancel(play, (step) => 'unit' in step && step.unit === unit.id);
}

/** B26, B35: at full strength, without markers, and not ordered. */
export function raise(play: Play, unit: Unit, hex: Hex): void {
  lift(play, unit);
  put(play, unit, hex);
  unit.health = kindOf(play, unit).health;
  play.referee.report({ type: 'risen', seat: unit.seat, unit: unit.id, hex });
}

/** B16. Follow it with `bury`. */
export function wound(play: Play, unit: Unit, wanted: number, cause: Cause): void {
  if (wanted === 0) return;
  const n = Math.min(unit.health, play.world.abilities.instead(play, 'damage', { seat: unit.seat, target: unit.id }, wanted));
  if (n === 0) return;
  unit.health -= n;
  play.referee.report({ type: 'damaged', seat: unit.seat, unit: unit.id, n, cause });
}

/** They are gathered before the unit leaves the field, while its own abilities still hold. */
function fallTriggers(play: Play, { id, seat }: Unit): Step[] {
  const { abilities } = play.world;
  const combat = play.state.combats.at(-1);
  const slayer = combat?.target === id ? combat.attacker : undefined;
  const steps = abilities.triggered(play, 'fell', { seat, target: id, other: slayer });
  if (slayer === undefined) return steps;
  return [...abilities.triggered(play, 'slew', { seat: rivalOf(seat), target: slayer, other: id }), ...steps];
}

/** Destroys those that have no health left, all at the same moment. */
export function bury(play: Play, ...wounded: Unit[]): void {
  const graves: Step[] = [];
  const answers: Step[] = [];
  for (const unit of wounded) {
    if (unit.health > 0 || !stands(unit)) continue;
    const { id, seat, hex } = unit;
    const turn = turnOf(play);
    answers.push(...fallTriggers(play, unit));
    lift(play, unit);
    sideOf(play, rivalOf(seat)).tally.kills++;
    if (turn.seat !== seat) turn.slain++;
    play.referee.report({ type: 'destroyed', seat, unit: id, hex });
    graves.push({ step: 'rise', unit: id });
    answers.push(
      { step: 'window', seat: rivalOf(seat), when: 'enemyFell', hex },
      { step: 'window', seat, when: 'friendFell', hex },
    );
  }
  if (graves.length > 0) next(play, ...graves, { step: 'rollCall' }, ...answers);
}
