import { Hint } from '#renderer/play/Hint.tsx';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { squarePoint } from '../board/places.ts';
import { dungeonNow } from '../state.ts';
import { describeMove } from './describe.ts';

const placeOf = (square: number) => squarePoint(dungeonNow().view.tiles, square);

export const DungeonHint = () => <Hint<Dungeon> describe={describeMove} placeOf={placeOf} scale={0.7} />;
