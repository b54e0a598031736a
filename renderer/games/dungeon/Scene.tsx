import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Board } from './board/Board.tsx';
import { Halls } from './board/Halls.tsx';
import { fabricOf } from './board/looks/index.ts';
import { Pieces } from './board/Pieces.tsx';
import { useContent, useDungeon, useLibrary, useView, useViewPart } from './state.ts';

export function Scene() {
  const tiles = useViewPart('tiles');
  const region = useView(({ adventure }) => adventure.region);
  const fabric = fabricOf(useContent(), { region });
  const laying = useDungeon(({ playing }) => (playing?.event.type === 'tile' ? playing : undefined));
  const dropping = laying?.event.type === 'tile' ? { tile: laying.event.tile, duration: laying.duration } : undefined;
  return (
    <>
      <Board />
      <Halls tiles={tiles} library={useLibrary()} fabric={fabric} dropping={dropping} />
      <Pieces />
      <TrayPass />
    </>
  );
}
