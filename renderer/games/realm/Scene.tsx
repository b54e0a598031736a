import { Land } from './board/Land';
import { Pieces } from './board/Pieces';
import { Trays } from './fight/Trays';

export function Scene() {
  return (
    <>
      <Land />
      <Pieces />
      <Trays />
    </>
  );
}
