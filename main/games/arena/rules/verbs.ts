import type { Vocabulary } from '#main/engine/cards/vocabulary.ts';
import type { Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import { type Hex, START } from '#shared/games/arena/field.ts';
import { beginAttack, strikesOf } from './attack.ts';
import { inspire } from './goals.ts';
import { freeAround, hasRoom, isFree, pathOf, type Way, ways } from './ground.ts';
import { hurt, travel } from './harm.ts';
import type { ArenaCards } from './play.ts';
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

function setMoved(play: Play, fighter: Fighter, moved: boolean): void {
  fighter.moved = moved;
  play.referee.report({ type: moved ? 'tired' : 'refreshed', fighter: fighter.id });
}

export const verbs: Vocabulary<ArenaCards>['verbs'] = {
  damage: {
    apply: (play, target, { n }, { seat, card }) => hurt(play, target, n, play.world.power(card)?.spell ? 'spell' : 'card', seat),
  },
  heal: {
    can: (_, { wounds }) => wounds > 0,
    apply(play, target, effect) {
      const n = Math.min(effect.n, target.wounds);
      target.wounds -= n;
      play.referee.report({ type: 'healed', fighter: target.id, n });
    },
  },
  push: {
    can: (position, { hex }) => hasRoom(position, hex),
    apply: (play, { id }, { n }, { seat, card }) => next(play, { step: 'push', seat, card, fighter: id, hexes: n }),
  },
  guard: { can: (_, { guard }) => !guard, apply: putOnGuard },
  inspire: { can: (_, { inspired }) => !inspired, apply: inspire },
  tire: { can: (_, { moved }) => !moved, apply: (play, target) => setMoved(play, target, true) },
  refresh: { can: (_, { moved }) => moved, apply: (play, target) => setMoved(play, target, false) },
  recall: {
    absent: true,
    can: (position, { seat }) => freeStarts(position, seat).length > 0,
    apply: (play, { id }, _, { seat, card }) => next(play, { step: 'recall', seat, card, fighter: id }),
  },
  attack: {
    can: (position, target) => strikesOf(position, target).length > 0,
    apply: (play, { id }, _, { card }) => next(play, { step: 'freeAttack', fighter: id, card }),
  },
};

/** A29: the pushes that are one intention. One that enters a lethal hex goes no farther, and what is left of it is asked again. */
export function pushesOf(position: Position, fighter: Fighter, hexes: number): { way: Way; actions: ArenaAction[] }[] {
  return ways(position, fighter, hexes)
    .filter(({ before }) => before?.burns === 0)
    .map((way) => {
      const stops = way.steps < hexes && way.burns === 0;
      return { way, actions: [...hexActions(pathOf(way).slice(1)), ...(stops ? [PASS] : [])] };
    });
}

export const verbSteps = {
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
