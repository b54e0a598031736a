// R70: a fight with a marker.
import { markerAt } from '#main/engine/cards/markers.ts';
import { beginFight } from './combat/fight.ts';
import { clear, destroyable, rulesOf } from './markers.ts';
import { heroAt, type RealmHandlers } from './play.ts';

export const assaultSteps = {
  assault: {
    run(play, { seat }) {
      const hero = heroAt(play, seat);
      const found = destroyable(play, hero);
      const enemy = found && rulesOf(play, found.marker).enemy;
      if (enemy && !hero.defeated) beginFight(play, hero, enemy);
    },
  },
  overrun: {
    run(play, { seat, hex }) {
      const marker = markerAt(play.state.markers, hex);
      if (marker && rulesOf(play, marker).enemy) clear(play, heroAt(play, seat), marker);
    },
  },
} satisfies Partial<RealmHandlers>;
