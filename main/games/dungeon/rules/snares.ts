// D48. A hero's list is replaced and never changed, so that copies of the state may share it.
import { MOST_SNARES } from '#shared/games/dungeon/constants.ts';
import { announce } from './pieces.ts';
import type { Play } from './play.ts';
import { isStanding, tilesTo } from './space.ts';
import type { Foe, Hero } from './state.ts';

export const hasSnare = ({ snares }: Hero, tile: number): boolean => snares?.includes(tile) === true;

export function setSnare({ referee }: Play, hero: Hero, tile: number): void {
  hero.snares = [...(hero.snares ?? []), tile].slice(-MOST_SNARES);
  referee.report({ type: 'snareSet', seat: hero.seat, tile });
}

/** For a monster that has moved, or is about to act. */
export function springSnares(play: Play, foe: Foe): void {
  for (const hero of play.state.heroes) {
    const { snares, seat } = hero;
    if (!snares || !isStanding(hero)) continue;
    const tile = snares.find((each) => tilesTo(play, foe, each) === 0);
    if (tile === undefined) continue;
    hero.snares = snares.filter((each) => each !== tile);
    play.referee.report({ type: 'snared', seat, foe: foe.id, card: foe.card });
    announce(play, 'snared', hero, foe);
  }
}
