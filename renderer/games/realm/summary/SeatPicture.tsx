import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { useFigures } from '../figures.ts';
import { useRealm } from '../state.ts';

export function SeatPicture({ seat }: { seat: Seat }) {
  const figure = useFigures()[useRealm(({ view }) => view.heroes[seat]?.id ?? '')];
  return <Portrait figure={figure} crop="bust" />;
}
