import { HexControls } from './board/HexControls';
import { DicePanel } from './dice/DicePanel';
import { FightPanel } from './fight/FightPanel';

export function Hud() {
  return (
    <>
      <HexControls />
      <DicePanel />
      <FightPanel />
    </>
  );
}
