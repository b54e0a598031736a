import { MOST_DICE } from '../../../shared/games/realm/words';
import { rerolled, rerolls, roll, showing, shows } from './dice';
import { cellOf, heal, perk } from './hero';
import { asks, DONE, heroAt, next, type Play, type RealmHandlers, tell } from './play';
import type { Hero } from './state';
import { triggered } from './triggers';

export const REST_DICE = 5;

/** R15 */
export function rest(play: Play, hero: Hero): void {
  tell(play, hero, { type: 'rested' });
  next(play, ...triggered(play, hero, 'rested'));
  if (cellOf(play, hero).site) heal(play, hero, hero.damage);
  else if (hero.damage > 0) {
    roll(play, hero, 'rest', Math.min(MOST_DICE, REST_DICE + perk(play, hero, 'rest')));
    next(play, { step: 'rest', seat: hero.seat });
  }
}

export const restSteps = {
  rest: {
    ask(reading, { seat }) {
      const hero = heroAt(reading, seat);
      const { terrain } = cellOf(reading, hero);
      const count = Math.min(hero.damage, showing(reading, terrain));
      return asks(seat, 'rest', [...rerolls(reading, (face) => count < hero.damage && !shows(face, terrain)), DONE], { count });
    },
    answer(play, step, action) {
      if (rerolled(play, step, action)) return;
      const hero = heroAt(play, step.seat);
      const healing = showing(play, cellOf(play, hero).terrain);
      play.state.roll = null;
      heal(play, hero, healing);
    },
  },
} satisfies Partial<RealmHandlers>;
