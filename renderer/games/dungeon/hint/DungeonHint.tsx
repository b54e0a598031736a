import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import { Hint } from '../../../hud/Hint';
import { dungeonNow } from '../state';
import { describeMove } from './describe';

function describe(move: Dungeon['action'][]) {
  const { decision, advice, ...table } = dungeonNow();
  return decision && advice ? describeMove({ ...table, decision, advice }, move) : { words: '' };
}

export const DungeonHint = () => <Hint<Dungeon> describe={describe} scale={0.7} />;
