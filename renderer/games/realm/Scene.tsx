import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Land } from './board/Land.tsx';
import { Pieces } from './board/Pieces.tsx';

export function Scene() {
  return (
    <>
      <Land />
      <Pieces />
      <TrayPass />
    </>
  );
}
