import { at, must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import type { Effect } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { type Hex, START } from '#shared/games/arena/field.ts';
import { beginAttack, strikesOf } from './attack.ts';
import { draw } from './decks.ts';
import { inspire } from './goals.ts';
import { freeAround, hasRoom, isFree } from './ground.ts';
import { gainGlory, hurt, travel } from './harm.ts';
import { type ArenaHandlers, asks, did, fighterAt, hexActions, next, type Play, type Position, stands } from './play.ts';
import type { Fighter } from './state.ts';

export const freeStarts = (position: Position, seat: Seat): Hex[] => {
  const { hexes, ground, territory } = position.field;
  return hexes.filter((hex) => ground[hex] === START && territory[hex] === seat && isFree(position, hex));
};

/** A15 */
export function putOnGuard(play: Play, fighter: Fighter): void {
  if (fighter.guard) return;
  fighter.guard = true;
  play.referee.report({ type: 'guarded', fighter: fighter.id });
  did(play, fighter.seat, 'guard', fighter);
}

/** Whether the effect would change anything. A power needs a fighter on whom one of its effects would. */
export function bites(position: Position, effect: Effect, target: Fighter): boolean {
  if (effect.do === 'draw' || effect.do === 'glory') return true;
  if (effect.do === 'recall') return freeStarts(position, target.seat).length > 0;
  if (!stands(target)) return false;
  switch (effect.do) {
    case 'heal':
      return target.wounds > 0;
    case 'push':
      return hasRoom(position, target.hex);
    case 'guard':
      return !target.guard;
    case 'inspire':
      return !target.inspired;
    case 'tire':
      return !target.moved;
    case 'refresh':
      return target.moved;
    case 'attack':
      return strikesOf(position, target).length > 0;
    default:
      return true;
  }
}

function affect(play: Play, seat: Seat, card: CardId, effect: Effect, target: Fighter): void {
  const fighter = target.id;
  switch (effect.do) {
    case 'damage':
      hurt(play, target, effect.n, play.world.power(card)?.spell ? 'spell' : 'card', seat);
      break;
    case 'heal': {
      const n = Math.min(effect.n, target.wounds);
      target.wounds -= n;
      play.referee.report({ type: 'healed', fighter, n });
      break;
    }
    case 'push':
      next(play, { step: 'push', seat, card, fighter, hexes: effect.n });
      break;
    case 'guard':
      putOnGuard(play, target);
      break;
    case 'inspire':
      inspire(play, target);
      break;
    case 'tire':
    case 'refresh':
      target.moved = effect.do === 'tire';
      play.referee.report({ type: target.moved ? 'tired' : 'refreshed', fighter });
      break;
    case 'recall':
      next(play, { step: 'recall', seat, card, fighter });
      break;
    case 'attack':
      next(play, { step: 'freeAttack', fighter, card });
      break;
    case 'boost':
      target.lasting.push({ boost: { ...effect.boost }, until: effect.until, card });
      play.referee.report({ type: 'boosted', fighter, card });
  }
}

export const effectSteps = {
  effect: {
    run(play, { seat, card, effect: index, target: id }) {
      const effect = at(must(play.world.power(card), 'power').effects, index);
      const target = id === null ? undefined : fighterAt(play, id);
      if (effect.do === 'draw') draw(play, seat, 'power', effect.n);
      else if (effect.do === 'glory') gainGlory(play, seat, effect.n);
      else if (target && bites(play, effect, target)) affect(play, seat, card, effect, target);
    },
  },

  /** A29: a hex at a time, since the way matters where there are lethal hexes. */
  push: {
    skip: (position, { fighter, hexes }) => hexes === 0 || !stands(fighterAt(position, fighter)),
    ask: (position, { seat, card, fighter, hexes }) =>
      asks(seat, 'push', [PASS, ...hexActions(freeAround(position, fighterAt(position, fighter).hex))], {
        card,
        fighter,
        count: hexes,
      }),
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      const fighter = fighterAt(play, step.fighter);
      next(play, { ...step, hexes: step.hexes - 1 });
      travel(play, fighter, [fighter.hex, action.hex], 'push', step.seat);
    },
  },

  recall: {
    ask: (position, { seat, card, fighter }) =>
      asks(seat, 'recall', hexActions(freeStarts(position, fighterAt(position, fighter).seat)), { card, fighter }),
    answer(play, { fighter }, action) {
      if (action.type !== 'hex') return;
      Object.assign(fighterAt(play, fighter), { hex: action.hex, out: false });
      play.referee.report({ type: 'recalled', fighter, hex: action.hex });
    },
  },

  freeAttack: {
    ask(position, { fighter, card }) {
      const attacker = fighterAt(position, fighter);
      return asks(attacker.seat, 'freeAttack', strikesOf(position, attacker), { fighter, card });
    },
    answer(play, _, action) {
      if (action.type === 'attack') beginAttack(play, action);
    },
  },
} satisfies Partial<ArenaHandlers>;
