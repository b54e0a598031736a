import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import { Hint } from '../../../hud/Hint';
import { squarePoint } from '../board/places';
import { dungeonNow } from '../state';
import { describeMove } from './describe';

function describe(move: Dungeon['action'][]) {
  const { decision, advice, ...table } = dungeonNow();
  return decision && advice ? describeMove({ ...table, decision, advice }, move) : { words: '' };
}

const placeOf = (square: number) => squarePoint(dungeonNow().view.tiles, square);

export const DungeonHint = () => <Hint<Dungeon> describe={describe} placeOf={placeOf} scale={0.7} />;
