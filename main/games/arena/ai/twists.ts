// Bots see a twist's modifiers in every number that they read. This is for the glory that a twist gives.
import type { Occasion } from '#main/engine/cards/abilities.ts';
import { sum } from '#main/engine/list.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Effect, MOMENTS } from '#shared/games/arena/language.ts';
import { twistIdOf } from '#shared/games/arena/twists.ts';
import type { Position } from '../rules/play.ts';
import type { Fighter } from '../rules/state.ts';

/** The field may change before the round ends. */
const STILL_SO = 0.7;

/** What the twists would add to a seat's lead, if the moment came now. */
function gloryAt(position: Position, seat: Seat, moment: (typeof MOMENTS)[number], occasion: Occasion): number {
  const { abilities, cards } = position.world;
  return sum(abilities.waiting(position, moment, occasion), ({ ability, scope }) => {
    if (!twistIdOf(scope.card) || !cards.holds(position, ability.if, scope)) return 0;
    const gain = sum(ability.effects as Effect[], (effect) =>
      effect.do === 'glory' ? cards.amount(position, effect.n, scope) : 0,
    );
    return scope.seat === seat ? gain : -gain / (position.state.players.length - 1);
  });
}

export const roundEndGlory = (position: Position, seat: Seat): number =>
  position.world.twists.length === 0 ? 0 : STILL_SO * gloryAt(position, seat, 'roundEnd', { seat: HOUSE });

/** For the attacker's seat, if its attack hits. */
export function blowGlory(position: Position, { seat, id }: Fighter, target: Fighter, slays: boolean): number {
  if (position.world.twists.length === 0) return 0;
  const occasion = { seat, target: id, other: target.id };
  return gloryAt(position, seat, 'hit', occasion) + (slays ? gloryAt(position, seat, 'slew', occasion) : 0);
}
