import { expire } from '#main/engine/cards/steps.ts';
import { at, must } from '#main/engine/list.ts';
import { hexAction } from '#main/engine/play.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import { PASS, type Strike } from '#shared/games/arena/actions.ts';
import type { Reason } from '#shared/games/arena/advice.ts';
import type { Weapon } from '#shared/games/arena/cards.ts';
import { apart, distanceOf, type Hex } from '#shared/games/arena/field.ts';
import { beginAttack, canTarget, strikesOf } from './attack.ts';
import { discard, draw } from './decks.ts';
import { holds, moveOf, rangeOf, weaponsOf } from './fighter.ts';
import { hasRoom, isAway, pathOf, reaches, type Way, ways } from './ground.ts';
import { travel } from './harm.ts';
import {
  type ArenaHandlers,
  asks,
  did,
  fighterAt,
  legal,
  next,
  type Offering,
  type Play,
  type Position,
  playerAt,
  stands,
} from './play.ts';
import { cannotInvoke, invoke, powerOf, printedOn } from './powers.ts';
import type { Fighter } from './state.ts';
import { putOnGuard } from './verbs.ts';

export const DASH = 4;

export const movesOf = (position: Position, fighter: Fighter): Way[] => ways(position, fighter, moveOf(position, fighter));

function canCharge(position: Position, fighter: Fighter, weapons: Weapon[]): boolean {
  const move = moveOf(position, fighter);
  const range = rangeOf(weapons);
  for (const other of position.state.fighters) {
    if (other.seat !== fighter.seat && stands(other) && reaches(position, fighter, move, other.hex, range)) return true;
  }
  return false;
}

/** The enemies that a charge might reach, were nothing in its way. */
export function quarryOf(position: Position, fighter: Fighter): Fighter[] {
  const reach = moveOf(position, fighter) + rangeOf(weaponsOf(position, fighter));
  return position.state.fighters.filter(
    (other) => other.seat !== fighter.seat && stands(other) && apart(other.hex, fighter.hex) <= reach,
  );
}

/** A14 */
export function chargesOf(position: Position, fighter: Fighter): Strike[] {
  const weapons = weaponsOf(position, fighter);
  const quarry = quarryOf(position, fighter);
  const strikes: Strike[] = [];
  for (const { hex } of movesOf(position, fighter)) {
    for (const target of quarry) {
      for (let weapon = 0; weapon < weapons.length; weapon++) {
        if (canTarget(position, hex, at(weapons, weapon), target))
          strikes.push({ type: 'attack', fighter: fighter.id, weapon, target: target.id, hex });
      }
    }
  }
  return strikes;
}

/** A13, A14 */
function cannotMove(position: Position, { hex, moved, charged }: Fighter): Reason | undefined {
  if (charged || moved) return charged ? 'charged' : 'moved';
  return hasRoom(position, hex) ? undefined : 'hemmedIn';
}

function offerFighter(position: Position, fighter: Fighter, offer: Offering): void {
  const { id, seat } = fighter;
  const spent = fighter.charged ? 'charged' : undefined;
  const stuck = cannotMove(position, fighter);
  const weapons = weaponsOf(position, fighter);
  offer({ type: 'move', fighter: id }, stuck);
  offer({ type: 'charge', fighter: id }, stuck ?? (canCharge(position, fighter, weapons) ? undefined : 'noCharge'));
  offer({ type: 'guard', fighter: id }, spent ?? (fighter.guard ? 'onGuard' : undefined));
  const strikes = spent ? [] : strikesOf(position, fighter, weapons);
  for (const strike of strikes) offer(strike);
  if (strikes.length === 0) offer({ type: 'attack', fighter: id, weapon: 0, target: id }, spent ?? 'noTarget');
  for (const card of printedOn(position, fighter)) {
    if (powerOf(position, card).on) continue;
    offer({ type: 'use', fighter: id, card }, spent ?? cannotInvoke(position, scopeOf(seat, card, id)));
  }
}

/** A12 */
export function offerActivation(position: Position, seat: Seat, offer: Offering): void {
  const { objectives, power } = playerAt(position, seat);
  for (const fighter of position.state.fighters)
    if (fighter.seat === seat && stands(fighter)) offerFighter(position, fighter, offer);
  offer({ type: 'draw' }, power.cards.length > 0 ? undefined : 'emptyDeck');
  for (const card of objectives.hand) offer({ type: 'discard', card }, objectives.cards.length > 0 ? undefined : 'emptyDeck');
  offer(PASS);
}

/** A13 to A15: the move of a move or of a charge, with its token. */
export function walk(play: Play, fighter: Fighter, to: Hex, gait: 'move' | 'charge'): void {
  const { seat } = fighter;
  const [way] = ways(play, fighter, moveOf(play, fighter), to);
  if (gait === 'move') fighter.moved = true;
  else {
    fighter.charged = true;
    fighter.guard = false;
    did(play, seat, 'charge', fighter);
  }
  const path = pathOf(must(way, 'way there'));
  travel(play, fighter, path, gait, seat);
  if (!stands(fighter)) return;
  if (isAway(play, fighter)) did(play, seat, 'invade', fighter);
  if (distanceOf(path) >= DASH) did(play, seat, 'dash', fighter);
  if (holds(play, fighter)) did(play, seat, 'claim', fighter);
}

export const activationSteps = {
  activate: {
    ask: (position, { seat }) =>
      asks(
        seat,
        'activate',
        legal((offer) => offerActivation(position, seat, offer)),
      ),
    answer(play, { seat }, action) {
      playerAt(play, seat).activations--;
      if ('fighter' in action) next(play, { step: 'activated', fighter: action.fighter });
      switch (action.type) {
        case 'move':
        case 'charge':
          next(play, { step: action.type, fighter: action.fighter });
          break;
        case 'guard':
          putOnGuard(play, fighterAt(play, action.fighter));
          break;
        case 'attack':
          beginAttack(play, action);
          break;
        case 'use':
          play.referee.report({ type: 'used', fighter: action.fighter, card: action.card });
          invoke(play, scopeOf(seat, action.card, action.fighter));
          break;
        case 'draw':
          draw(play, seat, 'power', 1);
          break;
        case 'discard':
          discard(play, seat, [action.card]);
          draw(play, seat, 'objectives', 1);
          break;
        default:
          play.referee.report({ type: 'passed', seat });
      }
    },
  },

  move: {
    ask(position, step) {
      const fighter = fighterAt(position, step.fighter);
      const actions = movesOf(position, fighter).map(({ hex }) => hexAction(hex));
      return asks(fighter.seat, 'move', actions, { fighter: fighter.id });
    },
    answer(play, { fighter }, action) {
      if (action.type === 'hex') walk(play, fighterAt(play, fighter), action.hex, 'move');
    },
  },

  charge: {
    ask(position, step) {
      const fighter = fighterAt(position, step.fighter);
      return asks(fighter.seat, 'charge', chargesOf(position, fighter), { fighter: fighter.id });
    },
    answer(play, { fighter }, action) {
      if (action.type !== 'attack') return;
      walk(play, fighterAt(play, fighter), must(action.hex, 'end of the charge'), 'charge');
      beginAttack(play, action);
    },
  },

  activated: {
    run(play, step) {
      expire(play, 'activation', step.fighter);
    },
  },
} satisfies Partial<ArenaHandlers>;
