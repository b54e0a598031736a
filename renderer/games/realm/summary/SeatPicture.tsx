import type { Seat } from '../../../../shared/game';
import { Portrait } from '../../../table/figures/Portrait';
import { useRealm } from '../state';

export function SeatPicture({ seat }: { seat: Seat }) {
  const figure = useRealm(({ content, view }) => content.figures[view.heroes[seat]?.id ?? '']);
  return <Portrait figure={figure} crop="bust" />;
}
