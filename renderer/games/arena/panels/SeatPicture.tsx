import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { libraryOf } from '../library.ts';
import { useArena } from '../state.ts';

export function SeatPicture({ seat }: { seat: Seat }) {
  return <Portrait figure={useArena(({ content, view }) => libraryOf(content).leader(view.players[seat]?.warband ?? ''))} />;
}
