import { Fragment, memo, type ReactNode } from 'react';
import { Log, LogFold, LogGroup } from '#renderer/hud/Log.tsx';
import type { Seat } from '#shared/game.ts';
import { usePlayback } from './playback.ts';

/** A seat's turn or, with no seat, what happens between turns. */
export interface Turn<Entry> {
  seat: Seat | null;
  entries: Entry[];
}

export interface Round<Entry> {
  round: number;
  turns: Turn<Entry>[];
}

export function Turns<Entry>({ turns, draw }: { turns: Turn<Entry>[]; draw(entry: Entry): ReactNode }) {
  return turns.map(({ seat, entries }, order) => (
    <LogGroup key={order} seat={seat}>
      {entries.map((entry, index) => (
        <Fragment key={index}>{draw(entry)}</Fragment>
      ))}
    </LogGroup>
  ));
}

/** A round that is long past changes only with the language, or with whose eyes it is seen through. */
const Fold = memo(
  ({ viewer: _, ...fold }: { viewer?: Seat; title: string; open: boolean; children(): ReactNode }) => (
    <LogFold heading {...fold} />
  ),
  (a, b) => !a.open && !b.open && a.title === b.title && a.viewer === b.viewer,
);

interface Props<Entry> {
  rounds: Round<Entry>[];
  /** How many events they tell of. */
  length: number;
  /** How many of the latest rounds lie open. */
  open?: number;
  title(round: number): string;
  draw(entry: Entry): ReactNode;
}

/** A game's log, with a fold for each round. */
export function Rounds<Entry>({ rounds, length, open = 2, title, draw }: Props<Entry>) {
  const viewer = usePlayback(({ shown }) => shown?.viewer);
  return (
    <Log length={length}>
      {rounds.map(({ round, turns }, index) => (
        <Fold key={round} viewer={viewer} title={title(round)} open={index >= rounds.length - open}>
          {() => <Turns turns={turns} draw={draw} />}
        </Fold>
      ))}
    </Log>
  );
}
