import { useMemo } from 'react';
import { StillCamera } from '#renderer/table/CameraRig.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import type { ArenaContent } from '#shared/games/arena/content.ts';
import { hexAt } from '#shared/games/arena/field.ts';
import { libraryOf } from '../library.ts';
import { Diorama } from './Diorama.tsx';
import { floorOf, pointOf } from './floor.ts';

const TOKENS = [hexAt([3, 3])];
const NONE: number[] = [];
/** Round the token, and the way each faces. */
const PLACES = [
  [2, 3, 0.7],
  [4, 3, -1],
  [3, 2, 0.1],
  [4, 2, -0.5],
] as const;
const POSE = { x: 6.2, z: 2.6, yaw: -0.12, pitch: 0.44, distance: 19 };

/** The warbands' leaders, met at an objective. */
export function Backdrop({ content }: { content: ArenaContent }) {
  const { boards, warbands } = content;
  const floor = useMemo(() => {
    const laid = boards.slice(0, 2).map(({ id }, seat) => ({ seat, board: id, turned: false, column: 0, row: 6 * seat }));
    return floorOf(boards, laid, false);
  }, [boards]);
  return (
    <>
      <StillCamera pose={POSE} fog={['#141a2c', 20, 40]} />
      <Diorama floor={floor} tokens={TOKENS} lethal={NONE} revealed />
      {PLACES.slice(0, warbands.length).map(([column, row, heading], seat) => (
        <Miniature
          key={seat}
          figure={libraryOf(content).leader(warbands[seat]?.id ?? '')}
          seat={seat}
          at={pointOf(hexAt([column, row]))}
          heading={heading}
          scale={1.2}
        />
      ))}
    </>
  );
}
