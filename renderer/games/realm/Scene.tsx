import { useSame } from '#renderer/sharing.ts';
import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Board } from './board/Board.tsx';
import { Diorama } from './board/Diorama.tsx';
import { Gems } from './board/Gems.tsx';
import { useLand } from './board/ground.ts';
import { Health } from './board/Health.tsx';
import { Markings } from './board/Markings.tsx';
import { Names } from './board/Names.tsx';
import { Pieces } from './board/Pieces.tsx';
import { Threats } from './board/Threats.tsx';
import { GoalFlag } from './goal/GoalFlag.tsx';
import { useView } from './state.ts';

export function Scene() {
  return (
    <>
      <Board />
      <Diorama field={useLand().field} burnt={useSame(useView((view) => view.burnt))} />
      <Gems />
      <Threats />
      <Markings />
      <Health />
      <Names />
      <GoalFlag />
      <Pieces />
      <TrayPass />
    </>
  );
}
