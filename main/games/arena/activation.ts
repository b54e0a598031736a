import type { Seat } from '../../../shared/game';
import { PASS, type Strike } from '../../../shared/games/arena/actions';
import type { Reason } from '../../../shared/games/arena/advice';
import { apart, DIRECTIONS, type Hex } from '../../../shared/games/arena/field';
import { must } from '../../engine/list';
import { beginAttack, strikesOf } from './attack';
import { discard, draw } from './decks';
import { putOnGuard } from './effects';
import { holds, moveOf, rangeOf, weaponsOf } from './fighter';
import { isAway, isFree, pathOf, reaches, sees, type Way, ways } from './ground';
import { travel } from './harm';
import {
  type ArenaHandlers,
  asks,
  did,
  fighterAt,
  legal,
  next,
  type Offering,
  type Play,
  playerAt,
  type Reading,
  stands,
} from './play';
import { cannotInvoke, invoke, powerOf, printedOn } from './powers';
import type { Fighter } from './state';

export const DASH = 4;

export const movesOf = (reading: Reading, fighter: Fighter): Way[] => ways(reading, fighter, moveOf(reading, fighter));

/** A14: tells the hexes from which the fighter would have a target. There is no need to ask when no enemy is near. */
function vantage(reading: Reading, fighter: Fighter, move: number): ((from: Hex) => boolean) | undefined {
  const range = rangeOf(weaponsOf(reading, fighter));
  const near: Hex[] = [];
  for (const other of reading.state.fighters) {
    if (other.seat !== fighter.seat && stands(other) && apart(other.hex, fighter.hex) <= move + range) near.push(other.hex);
  }
  if (near.length === 0) return undefined;
  return (from) => {
    for (const hex of near) if (apart(hex, from) <= range && sees(reading, from, hex)) return true;
    return false;
  };
}

function canCharge(reading: Reading, fighter: Fighter): boolean {
  const move = moveOf(reading, fighter);
  const armed = vantage(reading, fighter, move);
  return armed !== undefined && reaches(reading, fighter, move, armed);
}

export function chargeWays(reading: Reading, fighter: Fighter): Way[] {
  const move = moveOf(reading, fighter);
  const armed = vantage(reading, fighter, move);
  return armed ? ways(reading, fighter, move).filter(({ hex }) => armed(hex)) : [];
}

export function chargesOf(reading: Reading, fighter: Fighter): Strike[] {
  const weapons = weaponsOf(reading, fighter);
  return chargeWays(reading, fighter).flatMap(({ hex }) => strikesOf(reading, fighter, hex, weapons));
}

/** A13, A14 */
function cannotMove(reading: Reading, { hex, moved, charged }: Fighter): Reason | undefined {
  if (charged || moved) return charged ? 'charged' : 'moved';
  return DIRECTIONS.some((step) => isFree(reading, hex + step)) ? undefined : 'hemmedIn';
}

function offerFighter(reading: Reading, fighter: Fighter, offer: Offering): void {
  const { id, seat } = fighter;
  const spent = fighter.charged ? 'charged' : undefined;
  const stuck = cannotMove(reading, fighter);
  offer({ type: 'move', fighter: id }, stuck);
  offer({ type: 'charge', fighter: id }, stuck ?? (canCharge(reading, fighter) ? undefined : 'noCharge'));
  offer({ type: 'guard', fighter: id }, spent ?? (fighter.guard ? 'onGuard' : undefined));
  const strikes = spent ? [] : strikesOf(reading, fighter);
  for (const strike of strikes) offer(strike);
  if (strikes.length === 0) offer({ type: 'attack', fighter: id, weapon: 0, target: id }, spent ?? 'noTarget');
  for (const card of printedOn(reading, fighter)) {
    if (powerOf(reading, card).on) continue;
    offer({ type: 'use', fighter: id, card }, spent ?? cannotInvoke(reading, { seat, card, actor: id, foe: null }));
  }
}

/** A12 */
export function offerActivation(reading: Reading, seat: Seat, offer: Offering): void {
  const { objectives, power } = playerAt(reading, seat);
  for (const fighter of reading.state.fighters)
    if (fighter.seat === seat && stands(fighter)) offerFighter(reading, fighter, offer);
  offer({ type: 'draw' }, power.cards.length > 0 ? undefined : 'emptyDeck');
  for (const card of objectives.hand) offer({ type: 'discard', card }, objectives.cards.length > 0 ? undefined : 'emptyDeck');
  offer(PASS);
}

/** A13 to A15: the move of a move or of a charge, with its token. */
export function walk(play: Play, fighter: Fighter, to: Hex, gait: 'move' | 'charge'): void {
  const { seat, hex: from } = fighter;
  const way = movesOf(play, fighter).find(({ hex }) => hex === to);
  if (gait === 'move') fighter.moved = true;
  else {
    fighter.charged = true;
    fighter.guard = false;
    did(play, seat, 'charge', fighter);
  }
  travel(play, fighter, pathOf(must(way, 'way there')), gait, seat);
  if (!stands(fighter)) return;
  if (isAway(play, fighter)) did(play, seat, 'invade', fighter);
  if (apart(from, to) >= DASH) did(play, seat, 'dash', fighter);
  if (holds(play, fighter)) did(play, seat, 'claim', fighter);
}

export const activationSteps = {
  activate: {
    ask: (reading, { seat }) =>
      asks(
        seat,
        'activate',
        legal((offer) => offerActivation(reading, seat, offer)),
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
          play.table.report({ type: 'used', fighter: action.fighter, card: action.card });
          invoke(play, { seat, card: action.card, actor: action.fighter, foe: null });
          break;
        case 'draw':
          draw(play, seat, 'power', 1);
          break;
        case 'discard':
          discard(play, seat, [action.card]);
          draw(play, seat, 'objectives', 1);
          break;
        default:
          play.table.report({ type: 'passed', seat });
      }
    },
  },

  move: {
    ask(reading, step) {
      const fighter = fighterAt(reading, step.fighter);
      const actions = movesOf(reading, fighter).map(({ hex }) => ({ type: 'hex', hex }) as const);
      return asks(fighter.seat, 'move', actions, { fighter: fighter.id });
    },
    answer(play, { fighter }, action) {
      if (action.type === 'hex') walk(play, fighterAt(play, fighter), action.hex, 'move');
    },
  },

  charge: {
    ask(reading, step) {
      const fighter = fighterAt(reading, step.fighter);
      return asks(fighter.seat, 'charge', chargesOf(reading, fighter), { fighter: fighter.id });
    },
    answer(play, { fighter }, action) {
      if (action.type !== 'attack') return;
      walk(play, fighterAt(play, fighter), must(action.hex, 'end of the charge'), 'charge');
      beginAttack(play, action);
    },
  },

  activated: {
    run(play, step) {
      const fighter = fighterAt(play, step.fighter);
      fighter.lasting = fighter.lasting.filter(({ until }) => until !== 'activation');
    },
  },
} satisfies Partial<ArenaHandlers>;
