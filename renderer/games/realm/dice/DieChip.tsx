import type { DieFace } from '../../../../shared/games/realm/words';

export const DieChip = (_: { face: DieFace }) => null;
