import { Hint } from '#renderer/play/Hint.tsx';
import type { Asked, Hinted } from '#renderer/play/hinted.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { useGround } from '../board/ground.ts';
import { LineText } from '../log/LineText.tsx';
import { useAsk } from '../state.ts';
import { describeMove, isAlternative } from './describe.ts';

/** A ring of a hex's full size would strike out the odds at its near edge. */
const RING = 0.65;
/** Before a card is played, a ring marks a banner, and goes round its value. */
const WIDE_RING = 1.3;

export function BattleHint() {
  const ground = useGround();
  const scale = useAsk() === 'command' ? WIDE_RING : RING;

  function describe(asked: Asked<Battle>, move: BattleAction[]): Hinted {
    const { lines, ways, things } = describeMove(asked, move);
    const [places, ...further] = ways.map((way) => way.map((hex) => ground.point(hex)));
    return {
      words: <LineText line={lines} plain />,
      places,
      further,
      things: things.join(),
    };
  }

  return <Hint<Battle> describe={describe} worthShowing={isAlternative} placeOf={ground.point} scale={scale} />;
}
