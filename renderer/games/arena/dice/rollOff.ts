import { type Face, ROLL_OFF_FACES } from '#shared/games/arena/constants.ts';

/** A3: the criticals, and each later face that was needed to part the best rolls. */
export function countedFaces(rolls: Face[][], [face, ...later]: readonly Face[] = ROLL_OFF_FACES): Face[] {
  if (!face || rolls.length < 2) return [];
  const count = (roll: Face[]) => roll.filter((each) => each === face).length;
  const best = rolls.filter((roll) => count(roll) === Math.max(...rolls.map(count)));
  return [face, ...countedFaces(best, later)];
}
