import { MOST_DICE } from '#shared/games/realm/constants.ts';
import { rerolled, rerolls, roll, showing, shows } from './dice.ts';
import { cellOf, heal, perk } from './hero.ts';
import { asks, DONE, heroAt, next, type Play, type RealmHandlers, tell, triggered } from './play.ts';
import { standing } from './sites.ts';
import type { Hero } from './state.ts';

export const REST_DICE = 5;

/** R15 */
export function rest(play: Play, hero: Hero): void {
  tell(play, hero, { type: 'rested' });
  next(play, ...triggered(play, hero, 'rested'));
  if (standing(play, cellOf(play, hero))) heal(play, hero, hero.damage);
  else if (hero.damage > 0) {
    roll(play, hero, 'rest', Math.min(MOST_DICE, REST_DICE + perk(play, hero, 'rest')));
    next(play, { step: 'rest', seat: hero.seat });
  }
}

export const restSteps = {
  rest: {
    ask(position, { seat }) {
      const hero = heroAt(position, seat);
      const { terrain } = cellOf(position, hero);
      const count = Math.min(hero.damage, showing(position, terrain));
      return asks(seat, 'rest', [...rerolls(position, (face) => count < hero.damage && !shows(face, terrain)), DONE], { count });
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
