import type { Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { GROUND, type Terrain, type Troop } from '#shared/games/battle/constants.ts';
import { between, halfOf } from '#shared/games/battle/field.ts';
import { NEAR } from '#shared/games/battle/language.ts';
import { listAttacks } from './combat/attack.ts';
import { type BattleCards, type Position, rivalOf } from './play.ts';
import { bannersOf, paysTo } from './score.ts';
import type { Unit } from './state.ts';
import { groundFor, isWeak, kindOf, nextTo, stands } from './units.ts';

const isOf = (troop: Troop) => (position: Position, unit: Unit) => kindOf(position, unit).troop === troop;

function standsOn(terrain: Terrain) {
  const letter = GROUND[terrain];
  return (position: Position, unit: Unit) => groundFor(position, kindOf(position, unit), unit.hex) === letter;
}

export const traits: Vocabulary<BattleCards>['traits'] = {
  infantry: isOf('infantry'),
  cavalry: isOf('cavalry'),
  archers: isOf('archers'),
  legend: isOf('legend'),
  minion: (position, unit) => kindOf(position, unit).minion,
  hurt: (position, unit) => unit.health < kindOf(position, unit).health,
  weak: isWeak,
  panicked: (_, { panic }) => panic,
  poisoned: (_, { poison }) => poison,
  stunned: (_, { stun }) => stun,
  ordered: ({ state }, { id }) => state.turn?.ordered.includes(id) ?? false,
  fighting({ state }, { id }) {
    const combat = state.combats.at(-1);
    return id === combat?.attacker || id === combat?.target;
  },
  open: standsOn('open'),
  forest: standsOn('forest'),
  hill: standsOn('hill'),
  building: standsOn('building'),
  river: standsOn('river'),
  bridge: standsOn('bridge'),
  ford: standsOn('ford'),
  banner: (position, { hex, seat }) => bannersOf(position).some((banner) => banner.hex === hex && paysTo(banner, seat)),
  invading: (_, { hex, seat }) => halfOf(hex) !== seat,
  engaged: (position, { hex, seat }) => nextTo(position, hex, rivalOf(seat)),
  near: ({ state }, { hex, seat }) =>
    state.units.some((foe) => foe.seat !== seat && stands(foe) && between(foe.hex, hex) <= NEAR),
  /** B30: all through the move step, an ordered unit is as alone as it was when the step began. */
  alone(position, unit) {
    const { turn } = position.state;
    const isMoving = turn?.phase === 'move' && turn.ordered.includes(unit.id);
    return isMoving ? turn.alone.includes(unit.id) : !nextTo(position, unit.hex, unit.seat, unit);
  },
  threatening: (position, unit) => listAttacks(position, unit, []).length > 0,
};
