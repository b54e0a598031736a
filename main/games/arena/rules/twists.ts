import type { CardAbilities } from '#main/engine/cards/abilities.ts';
import { range, sum } from '#main/engine/list.ts';
import type { Ability } from '#shared/cards/effects.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { Fault } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, type DeckName, HAND_SIZE } from '#shared/games/arena/constants.ts';
import type { ArenaContent, ArenaOptions } from '#shared/games/arena/content.ts';
import { type Twist, twistCard } from '#shared/games/arena/twists.ts';
import type { Position } from './play.ts';
import type { Fighter } from './state.ts';
import type { World } from './world.ts';

/** A38: a twist, as one seat has it. */
export interface HeldTwist {
  seat: Seat;
  self: null;
  abilities: CardAbilities;
  hand: Twist['hand'];
}

const abilitiesOf = ({ abilities, opening }: Twist): Ability[] =>
  opening ? [{ when: 'round', if: { is: 'atMost', of: { measure: 'round' }, n: 1 }, effects: opening }, ...abilities] : abilities;

/** Only the twists of this match are compiled, so the others cost it nothing. */
export function heldTwists(
  content: ArenaContent,
  { sides, twists = [] }: ArenaOptions,
  compiler: World['abilities'],
): HeldTwist[] {
  return twists.flatMap(({ id, seats }) => {
    const twist = content.twists.find((each) => each.id === id);
    if (!twist || seats.some((seat) => seat >= sides.length)) throw new Fault('badOptions');
    const abilities = compiler.compile(twistCard(id), abilitiesOf(twist));
    return range(sides.length)
      .filter((seat) => twist.for === 'everyone' || seats.includes(seat) === (twist.for === 'you'))
      .map((seat) => ({ seat, self: null, abilities, hand: twist.hand }));
  });
}

/** A9, A19 */
export const handSize = ({ world }: Position, seat: Seat, deck: DeckName): number =>
  Math.max(1, HAND_SIZE[deck] + sum(world.twists, (twist) => (twist.seat === seat && twist.hand?.[deck]) || 0));

/** The twists that change one of a fighter's numbers as things stand. */
export function twistsOn(position: Position, fighter: Fighter): CardId[] {
  const { twists, cards } = position.world;
  return twists.flatMap(({ seat, abilities: { card, auras } }) => {
    const scope = scopeOf(seat, card, fighter.id, fighter.id, null, 1);
    const applies = auras.some(
      (aura) => aura.who && cards.matcher(aura.who)(position, fighter, scope) && cards.holds(position, aura.while, scope),
    );
    return applies ? card : [];
  });
}
