import { memo, type ReactNode } from 'react';
import { Log, LogFold } from '#renderer/hud/Log.tsx';
import type { GameTypes, Seat } from '#shared/game.ts';
import { usePlayback } from '../playback.ts';
import type { Narrator } from './narrator.ts';
import { Passages } from './Rows.tsx';
import { roundsOf, useLog } from './turns.ts';

/** An old round changes only when another seat looks at it, so it is not drawn again as the log grows. */
const RoundFold = memo(
  ({ viewer: _, ...fold }: { viewer?: Seat; title: string; open: boolean; children(): ReactNode }) => (
    <LogFold heading {...fold} />
  ),
  (a, b) => !a.open && !b.open && a.title === b.title && a.viewer === b.viewer,
);

/** The log of the game in play, with a fold for each round. */
export function GameLog<T extends GameTypes>({ narrator, crowded }: { narrator: Narrator<T>; crowded?: boolean }) {
  const { roundTitle, firstRound, openRounds = 2, isSuspenseful, group } = narrator;
  const viewer = usePlayback(({ shown }) => shown?.viewer);
  const { log, turns } = useLog(isSuspenseful);
  const rounds = roundsOf(turns, firstRound);
  return (
    <Log length={log.length} crowded={crowded}>
      {rounds.map(([round, itsTurns], index) => (
        <RoundFold key={round} viewer={viewer} title={roundTitle(round)} open={index >= rounds.length - openRounds}>
          {() => <Passages narrator={narrator} place="log" passages={itsTurns.flatMap(group)} />}
        </RoundFold>
      ))}
    </Log>
  );
}
