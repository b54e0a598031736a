import type { ArenaAction } from '../../../../shared/games/arena/actions';
import type { Arena } from '../../../../shared/games/arena/terms';
import { Hint } from '../../../hud/Hint';
import type { Hinted } from '../../../hud/Marks';
import { pointOf } from '../board/floor';
import { Words } from '../log/Words';
import { arenaNow } from '../state';
import { blowsOf, tellMove } from './telling';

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
