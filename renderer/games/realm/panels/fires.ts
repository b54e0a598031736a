// R64
import { i18next } from '#renderer/i18n.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Fire, RealmView } from '#shared/games/realm/view.ts';
import { hexName } from '../board/hexText.ts';

export const FIRE = { icon: 'gi:small-fire', colour: '#ff9a4d' };

/** None is left once the game is won. */
export const firesIn = ({ fires, villain }: RealmView): Fire[] => (villain.slain ? [] : fires);

export const fireText = (board: Board, { hex, round }: Fire): string =>
  i18next.t('realm:threat.tip', { place: hexName(board.cell(hex)), round });

/** The first two, and any that burn in the same round as those. The map shows the others. */
export function soonest(fires: Fire[]): Fire[] {
  const last = Math.max(...fires.slice(0, 2).map(({ round }) => round));
  return fires.filter(({ round }) => round <= last);
}
