import { at, must } from '#main/engine/list.ts';
import { DOOR_KINDS, type DoorKind, SAVE } from '#shared/games/dungeon/constants.ts';
import { hurt } from './harm.ts';
import { announce } from './pieces.ts';
import { type Play, relay, rollD20 } from './play.ts';
import { doorstep, isPresent } from './space.ts';
import type { Hero } from './state.ts';
import { statOf } from './stats.ts';

/** D31. */
export const DOORS: DoorKind[] = ['unlocked', 'unlocked', 'unlocked', 'unlocked', 'trapped', 'trapped', 'locked', 'locked'];

/** D30, D31. A token that has been removed may be used again, once the rest have been. */
export function openDoor(play: Play, opener: Hero, tile: number): void {
  const { seat } = opener;
  const { state, referee } = play;
  const { doors } = state;
  if (doors.cards.length === 0) doors.cards = referee.shuffle(doors.discards.splice(0));
  referee.reveal();
  const token = doors.cards.pop();
  const kind = must(
    DOOR_KINDS.find((each) => each === token),
    'door token',
  );
  const beside = doorstep(play, tile);
  at(state.tiles, tile).door = kind === 'locked' ? 'locked' : 'none';
  relay(play);
  if (kind !== 'locked') doors.discards.push(kind);
  referee.report({ type: 'door', seat, tile, kind });
  if (kind === 'trapped')
    for (const hero of state.heroes) if (isPresent(hero) && beside.includes(hero.square)) hurt(play, hero, 1);
  if (kind !== 'locked') announce(play, 'opened', opener);
}

export function pickLock(play: Play, hero: Hero, tile: number): void {
  if (!rollD20(play, { purpose: 'unlock', seat: hero.seat, bonus: statOf(play, hero, 'finesse'), need: SAVE }).success) return;
  at(play.state.tiles, tile).door = 'none';
  relay(play);
  play.state.doors.discards.push('locked');
  play.referee.report({ type: 'unlocked', tile });
  announce(play, 'opened', hero);
}
