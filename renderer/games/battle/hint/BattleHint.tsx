import { Hint } from '#renderer/play/Hint.tsx';
import type { Hinted } from '#renderer/play/hinted.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { useGround } from '../board/ground.ts';
import { Words } from '../log/Words.tsx';
import { battleNow } from '../state.ts';
import { isAlternative, tellMove } from './describe.ts';

/** A ring of a hex's full size would strike out the odds at its near edge. */
const RING = 0.65;

export function BattleHint() {
  const ground = useGround();

  function describe(move: BattleAction[]): Hinted {
    const { decision, ...table } = battleNow();
    if (!decision) return { words: null };
    const { lines, ways, things } = tellMove({ ...table, decision }, move);
    const [places, ...further] = ways.map((way) => way.map((hex) => ground.point(hex)));
    return {
      words: <Words line={lines} plain />,
      places,
      further,
      things: things.join(),
    };
  }

  return <Hint<Battle> describe={describe} worthShowing={isAlternative} placeOf={ground.point} scale={RING} />;
}
