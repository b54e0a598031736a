import { memo, type ReactNode, useEffect, useState } from 'react';
import { LogEntry, LogFold, LogGroup } from '#renderer/hud/Log.tsx';
import type { GameTypes } from '#shared/game.ts';
import type { Narrator, Passage, Row, RowPlace } from './narrator.ts';

interface Props<T extends GameTypes> {
  narrator: Narrator<T>;
  place: Exclude<RowPlace, 'fold'>;
}
type RowProps<T extends GameTypes> = Props<T> & { row: Row<T['event']> };

function RowLine<T extends GameTypes>({ narrator, place, row }: RowProps<T>) {
  const [pointed, setPointed] = useState(false);
  // As an effect, the highlight also ends when the row is taken off the screen.
  useEffect(() => (pointed ? narrator.subject?.(row)?.highlight() : undefined), [pointed, narrator, row]);
  const subject = narrator.subject?.(row);
  const { details } = row;
  return (
    <LogEntry onPoint={subject && setPointed} onVisit={subject?.lookAt}>
      {details && place === 'log' ? (
        <LogFold title={narrator.words(row, 'fold')}>{() => <Rows narrator={narrator} place={place} rows={details} />}</LogFold>
      ) : (
        narrator.words(row, place)
      )}
    </LogEntry>
  );
}

const sameRow = (a: Row<unknown>, b: Row<unknown>): boolean =>
  a.events[0] === b.events[0] && a.events.at(-1) === b.events.at(-1) && a.details?.length === b.details?.length;

/** Rows are made anew as the log grows, but few of them change. */
const SteadyRow = memo(RowLine, (a, b) => sameRow(a.row, b.row)) as typeof RowLine;

export function Rows<T extends GameTypes>({ rows, ...props }: Props<T> & { rows: Row<T['event']>[] }): ReactNode {
  return rows.map((row, index) => <SteadyRow key={index} {...props} row={row} />);
}

export function Passages<T extends GameTypes>({ passages, ...props }: Props<T> & { passages: Passage<T['event']>[] }) {
  return passages
    .filter(({ rows, footer }) => rows.length > 0 || footer)
    .map(({ seat, rows, footer }, index) => (
      <LogGroup key={index} seat={seat}>
        <Rows {...props} rows={rows} />
        {footer}
      </LogGroup>
    ));
}
