import { GRAVEYARD_LORE, type Hex, SEATS, type UnitId } from '#shared/games/battle/constants.ts';
import { asks, type BattleHandlers, changeLore, DONE, endGame, hexActions, leaders, type Position, sideOf } from './play.ts';
import { armyOf, isEmpty, kindOf, raise, unitOf } from './units.ts';

/** B26 */
function gravesFor(position: Position, id: UnitId): Hex[] {
  const unit = unitOf(position, id);
  if (!kindOf(position, unit).minion || sideOf(position, unit.seat).lore < GRAVEYARD_LORE) return [];
  return position.state.graveyards.filter(({ seat, hex }) => seat === unit.seat && isEmpty(position, hex)).map(({ hex }) => hex);
}

export const fallenSteps = {
  rise: {
    skip: (position, { unit }) => gravesFor(position, unit).length === 0,
    ask: (position, { unit }) =>
      asks(unitOf(position, unit).seat, 'rise', [DONE, ...hexActions(gravesFor(position, unit))], { unit }),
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
