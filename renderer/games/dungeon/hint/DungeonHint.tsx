import { Hint } from '#renderer/play/Hint.tsx';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { squarePoint } from '../board/places.ts';
import { dungeonNow } from '../state.ts';
import { describeMove } from './describe.ts';

function describe(move: Dungeon['action'][]) {
  const { decision, advice, ...table } = dungeonNow();
  return decision && advice ? describeMove({ ...table, decision, advice }, move) : { words: '' };
}

const placeOf = (square: number) => squarePoint(dungeonNow().view.tiles, square);

export const DungeonHint = () => <Hint<Dungeon> describe={describe} placeOf={placeOf} scale={0.7} />;
