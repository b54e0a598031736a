import { at, must, sum } from '#main/engine/list.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { Enemy, Villain } from '#shared/games/realm/cards.ts';
import { isTokenAsk, type TokenAsk, type Whose } from '#shared/games/realm/combat-primitives.ts';
import type { Blow, BlowEvent } from '#shared/games/realm/events.ts';
import type { PerkName } from '#shared/games/realm/language.ts';
import { abilitiesOf, perk, stat } from '../hero.ts';
import type { Printed, Traits } from '../loadout.ts';
import { actOf, asks, type Details, heroAt, type Play, type Position } from '../play.ts';
import type { Fight, Fighter, Hero, Side } from '../state.ts';

export const SIDES = [0, 1] as const;
export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);
export const sideOf = (user: Side, whose: Whose): Side => (whose === 'own' ? user : foeOf(user));
export const fightOf = ({ state }: Position): Fight => must(state.fight, 'fight');
export const fighterOn = (position: Position, side: Side): Fighter => fightOf(position).sides[side];

/** Undefined for an enemy. */
export function heroOn(position: Position, side: Side): Hero | undefined {
  const { seat } = fighterOn(position, side);
  return seat === HOUSE ? undefined : heroAt(position, seat);
}

export const heroOf = (position: Position, side: Side): Hero => must(heroOn(position, side), 'hero');

/** R49, R54: a foe's are its card's, its family's, and what twists lend it against the hero. */
function foeTraits(position: Position): Traits {
  const [{ seat }, { card }] = fightOf(position).sides;
  return position.world.twistsOn(seat).foe(position.world.card(card) as Enemy | Villain, actOf(position));
}

export function sidePerk(position: Position, side: Side, name: PerkName): number {
  const hero = heroOn(position, side);
  if (hero) return perk(position, hero, name);
  const { perks, varying } = foeTraits(position);
  const { seat } = fighterOn(position, 0);
  return (perks.get(name) ?? 0) + sum(varying, (card) => position.world.abilities.variable(position, card, HOUSE, seat, name));
}

export function sideAbilities(position: Position, side: Side): Printed[] {
  const hero = heroOn(position, side);
  return hero ? abilitiesOf(position, hero) : foeTraits(position).abilities;
}

/** Whatever carries the side's damage. */
export const bodyOn = (position: Position, side: Side): { damage: number } => heroOn(position, side) ?? fighterOn(position, side);

export function healthOn(position: Position, side: Side): number {
  const hero = heroOn(position, side);
  return hero ? stat(position, hero, 'health') : fighterOn(position, side).health;
}

export const healthLeft = (position: Position, side: Side): number => healthOn(position, side) - bodyOn(position, side).damage;

/** R30: an enemy is played by the house or, if the table so chose, by the rival to the hero's right. */
export function controller(position: Position, side: Side): Seat {
  const { sides } = fightOf(position);
  const { heroes } = position.state;
  const { playersControlEnemies, together } = position.world.options;
  if (sides[side].seat !== HOUSE || !playersControlEnemies || together || heroes.length === 1) return sides[side].seat;
  return at(heroes, (sides[0].seat + heroes.length - 1) % heroes.length).seat;
}

export function asksSide(position: Position, side: Side, ask: Ask, actions: RealmAction[], details?: Details) {
  const decision = asks(controller(position, side), ask, actions, details);
  decision.prompt.side = side;
  return decision;
}

/** Asks for one of some sets of tokens. */
export function asksTokens(
  position: Position,
  side: Side,
  ask: 'block' | 'counter' | TokenAsk,
  choices: number[][],
  count?: number,
) {
  const type = isTokenAsk(ask) ? 'target' : ask;
  const actions = choices.map((tokens): RealmAction => ({ type, tokens }));
  return asksSide(position, side, ask, actions, { count });
}

/** The blow itself becomes the event. */
export function tellBlow(play: Play, side: Side, blow: Blow): void {
  const { sides, hex } = fightOf(play);
  const event = blow as BlowEvent;
  event.side = side;
  event.by = sides[side].card;
  event.seat = sides[0].seat;
  event.hex = hex;
  play.referee.report(event);
}
