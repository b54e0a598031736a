import { isComposed } from '#shared/cards/effects.ts';
import { GRAVEYARD_LORE, type Hex, SEATS, type UnitId } from '#shared/games/battle/constants.ts';
import {
  asks,
  type BattleHandlers,
  cancel,
  changeLore,
  DONE,
  endGame,
  hexActions,
  leaders,
  type Position,
  sideOf,
} from './play.ts';
import type { Step } from './steps.ts';
import { armyOf, isEmpty, kindOf, raise, unitOf } from './units.ts';

/** B26 */
function gravesFor(position: Position, id: UnitId): Hex[] {
  const unit = unitOf(position, id);
  if (!kindOf(position, unit).minion || sideOf(position, unit.seat).lore < GRAVEYARD_LORE) return [];
  return position.state.graveyards.filter(({ seat, hex }) => seat === unit.seat && isEmpty(position, hex)).map(({ hex }) => hex);
}

/** The rest of the card that destroyed a unit does not follow it to its graveyard. */
function actsOn({ world }: Position, step: Step, unit: UnitId): boolean {
  if (step.step !== 'effect' || step.scope.target !== unit) return false;
  return isComposed(step.effect) ? step.effect.do === 'boost' : world.cards.verbs.has(step.effect.do);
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
      cancel(play, (pending) => actsOn(play, pending, unit.id));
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
