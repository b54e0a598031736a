import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Armies } from './board/Armies.tsx';
import { Badges } from './board/Badges.tsx';
import { Board } from './board/Board.tsx';
import { Diorama } from './board/Diorama.tsx';
import { useGround } from './board/ground.ts';
import { Markings } from './board/Markings.tsx';
import { objectsOf } from './board/objects.ts';
import { useBattle, useViewData } from './state.ts';

function Field() {
  const viewer = useBattle((shown) => shown.viewer);
  return <Diorama ground={useGround()} objects={useViewData((view) => objectsOf(view, viewer))} />;
}

export function Scene() {
  return (
    <>
      <Board />
      <Field />
      <Markings />
      <Armies />
      <Badges />
      <TrayPass />
    </>
  );
}
