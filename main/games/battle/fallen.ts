import { GRAVEYARD_LORE, type Hex, SEATS, type UnitId } from '../../../shared/games/battle/words';
import { asks, type BattleHandlers, changeLore, DONE, endGame, hexActions, leaders, type Reading, sideOf } from './play';
import { armyOf, isEmpty, kindOf, raise, unitOf } from './units';

/** B26 */
function gravesFor(reading: Reading, id: UnitId): Hex[] {
  const unit = unitOf(reading, id);
  if (!kindOf(reading, unit).minion || sideOf(reading, unit.seat).lore < GRAVEYARD_LORE) return [];
  return reading.state.graveyards.filter(({ seat, hex }) => seat === unit.seat && isEmpty(reading, hex)).map(({ hex }) => hex);
}

export const fallenSteps = {
  rise: {
    moot: (reading, { unit }) => gravesFor(reading, unit).length === 0,
    ask: (reading, { unit }) =>
      asks(unitOf(reading, unit).seat, 'rise', [DONE, ...hexActions(gravesFor(reading, unit))], { unit }),
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      const unit = unitOf(play, step.unit);
      changeLore(play, unit.seat, -GRAVEYARD_LORE);
      play.state.graveyards = play.state.graveyards.filter(({ hex }) => hex !== action.hex);
      raise(play, unit, action.hex);
    },
  },

  /** B13 */
  rollCall: {
    run(play) {
      const standing = SEATS.filter((seat) => armyOf(play, seat).length > 0);
      if (standing.length === 1) endGame(play, 'rout', standing);
      if (standing.length === 0) endGame(play, 'ruin', leaders(play));
    },
  },
} satisfies Partial<BattleHandlers>;
