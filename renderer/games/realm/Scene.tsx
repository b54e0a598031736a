import { TrayPass } from '../../table/throws/TrayPass';
import { Land } from './board/Land';
import { Pieces } from './board/Pieces';

export function Scene() {
  return (
    <>
      <Land />
      <Pieces />
      <TrayPass />
    </>
  );
}
