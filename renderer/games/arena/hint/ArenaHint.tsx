import { Hint } from '#renderer/play/Hint.tsx';
import type { Hinted } from '#renderer/play/hinted.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { pointOf } from '../board/floor.ts';
import { Words } from '../log/Words.tsx';
import { arenaNow } from '../state.ts';
import { blowsOf, tellMove } from './describe.ts';

function describe(move: ArenaAction[]): Hinted {
  const { decision, ...table } = arenaNow();
  if (!decision) return { words: null };
  const { lines, hexes, things } = tellMove({ ...table, decision }, move);
  return {
    words: <Words line={lines} plain />,
    places: hexes.map((hex) => pointOf(hex)),
    further: blowsOf(table, move).map((way) => way.map((hex) => pointOf(hex))),
    things: things.join(),
  };
}

export const ArenaHint = () => <Hint<Arena> describe={describe} placeOf={pointOf} />;
