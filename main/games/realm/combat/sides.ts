import { HOUSE, type Seat } from '../../../../shared/game';
import type { Ask, RealmAction } from '../../../../shared/games/realm/actions';
import type { Blow, BlowEvent } from '../../../../shared/games/realm/events';
import { at, must } from '../../../engine/list';
import { abilitiesOf, perk, stat } from '../hero';
import type { PerkName, Printed } from '../outfit';
import { asks, type Details, heroAt, type Play, type Reading } from '../play';
import type { Fight, Fighter, Hero, Side } from '../state';

export const SIDES = [0, 1] as const;
export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);
export const fightOf = ({ state }: Reading): Fight => must(state.fight, 'fight');
export const fighterOn = (reading: Reading, side: Side): Fighter => fightOf(reading).sides[side];

/** Undefined for an enemy. */
export function heroOn(reading: Reading, side: Side): Hero | undefined {
  const { seat } = fighterOn(reading, side);
  return seat === HOUSE ? undefined : heroAt(reading, seat);
}

export function sidePerk(reading: Reading, side: Side, name: PerkName): number {
  const hero = heroOn(reading, side);
  return hero ? perk(reading, hero, name) : (reading.world.traits(fighterOn(reading, side).card).perks.get(name) ?? 0);
}

export function sideAbilities(reading: Reading, side: Side): Printed[] {
  const hero = heroOn(reading, side);
  return hero ? abilitiesOf(reading, hero) : reading.world.traits(fighterOn(reading, side).card).abilities;
}

/** Whatever carries the side's damage. */
export const bodyOn = (reading: Reading, side: Side): { damage: number } => heroOn(reading, side) ?? fighterOn(reading, side);

export function healthOn(reading: Reading, side: Side): number {
  const hero = heroOn(reading, side);
  return hero ? stat(reading, hero, 'health') : fighterOn(reading, side).health;
}

export const healthLeft = (reading: Reading, side: Side): number => healthOn(reading, side) - bodyOn(reading, side).damage;

/** R30: an enemy is played by the house or, if the table so chose, by the player to the hero's right. */
export function controller(reading: Reading, side: Side): Seat {
  const { sides } = fightOf(reading);
  const { heroes } = reading.state;
  if (sides[side].seat !== HOUSE || !reading.world.options.playersControlEnemies || heroes.length === 1) return sides[side].seat;
  return at(heroes, (sides[0].seat + heroes.length - 1) % heroes.length).seat;
}

export function asksSide(reading: Reading, side: Side, ask: Ask, actions: RealmAction[], details?: Details) {
  const decision = asks(controller(reading, side), ask, actions, details);
  decision.prompt.side = side;
  return decision;
}

/** The blow itself becomes the event. */
export function tellBlow(play: Play, side: Side, blow: Blow): void {
  const { sides, hex } = fightOf(play);
  const event = blow as BlowEvent;
  event.side = side;
  event.by = sides[side].card;
  event.seat = sides[0].seat;
  event.hex = hex;
  play.table.report(event);
}
