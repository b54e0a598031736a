import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Badges } from './board/Badges.tsx';
import { Board } from './board/Board.tsx';
import { Diorama } from './board/Diorama.tsx';
import { useFloor } from './board/floor.ts';
import { Pieces } from './board/Pieces.tsx';
import { useView, useViewData } from './state.ts';

export function Scene() {
  const floor = useFloor();
  const tokens = useViewData((view) => view.tokens.map(({ hex }) => hex));
  const lethal = useViewData((view) => view.lethal);
  const revealed = useView((view) => view.tokens.some(({ number }) => number !== null));
  return (
    <>
      <Board />
      <Diorama floor={floor} tokens={tokens} lethal={lethal} revealed={revealed} />
      <Pieces />
      <Badges />
      <TrayPass />
    </>
  );
}
