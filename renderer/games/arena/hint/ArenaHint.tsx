import { Hint } from '#renderer/play/Hint.tsx';
import type { Asked, Hinted } from '#renderer/play/hinted.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { pointOf } from '../board/floor.ts';
import { LineText } from '../log/LineText.tsx';
import { blowsOf, describeMove } from './describe.ts';

function describe(asked: Asked<Arena>, move: ArenaAction[]): Hinted {
  const { lines, hexes, things } = describeMove(asked, move);
  return {
    words: <LineText line={lines} plain />,
    places: hexes.map((hex) => pointOf(hex)),
    further: blowsOf(asked, move).map((way) => way.map((hex) => pointOf(hex))),
    things: things.join(),
  };
}

export const ArenaHint = () => <Hint<Arena> describe={describe} placeOf={pointOf} />;
