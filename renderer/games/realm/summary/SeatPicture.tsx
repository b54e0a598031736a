import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { useRealm } from '../state.ts';

export function SeatPicture({ seat }: { seat: Seat }) {
  const figure = useRealm(({ content, view }) => content.figures[view.heroes[seat]?.id ?? '']);
  return <Portrait figure={figure} crop="bust" />;
}
