import type { Seat } from '../../../../shared/game';
import { Portrait } from '../../../table/figures/Portrait';
import { libraryOf } from '../library';
import { useArena } from '../state';

export function SeatPicture({ seat }: { seat: Seat }) {
  return <Portrait figure={useArena(({ content, view }) => libraryOf(content).leader(view.players[seat]?.warband ?? ''))} />;
}
