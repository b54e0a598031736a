// R57
import { must } from '#main/engine/list.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { cellOf, delay, gain } from './hero.ts';
import { walk } from './movement.ts';
import { setOut } from './party.ts';
import { asks, DONE, heroAt, next, type Play, type Position, type RealmHandlers } from './play.ts';
import type { Hero } from './state.ts';

export const fareTo = (position: Position, hero: Hero, hex: Hex): number | undefined =>
  cellOf(position, hero).ferries.find(({ to }) => to === hex)?.fare;

/** One fare, or one rower, takes a whole party across. */
function sail(play: Play, hero: Hero, hex: Hex, paid: number): void {
  gain(play, hero, 'gold', -paid);
  walk(play, hero, hex, 'ferried', setOut(play, hero));
  if (paid === 0) delay(play, hero);
}

/** A hero who cannot pay has nothing to choose. */
export function embark(play: Play, hero: Hero, hex: Hex, fare: number): void {
  if (hero.gold < fare) sail(play, hero, hex, 0);
  else next(play, { step: 'fare', seat: hero.seat, hex });
}

const fareAt = (position: Position, { seat, hex }: { seat: number; hex: Hex }) =>
  must(fareTo(position, heroAt(position, seat), hex), 'ferry');

export const ferrySteps = {
  fare: {
    ask: (position, step) => asks(step.seat, 'fare', [{ type: 'accept' }, DONE], { count: fareAt(position, step) }),
    answer: (play, step, action) =>
      sail(play, heroAt(play, step.seat), step.hex, action.type === 'accept' ? fareAt(play, step) : 0),
  },
} satisfies Partial<RealmHandlers>;
