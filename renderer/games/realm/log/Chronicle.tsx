import { memo, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { seatColour } from '../../../table/seats';
import { lookAt, usePointing } from '../panels/pointing';
import { type Entry, roundsOf } from './entries';
import { lineOf } from './lines';
import { useToldLog } from './told';
import { Words } from './Words';

const OPEN_ROUNDS = 2;

function Line({ entry: { event, hexes, blows }, short }: { entry: Entry; short?: boolean }) {
  const point = usePointing(hexes);
  const line = lineOf(event, hexes.length);
  return (
    <LogEntry onPoint={hexes.length > 0 ? point : undefined} onVisit={() => lookAt(hexes)}>
      {blows && !short ? (
        <LogFold title={<Words line={line} plain />}>
          {() => blows.map((blow) => <EntryLine key={blow.index} entry={blow} />)}
        </LogFold>
      ) : (
        <Words line={line} />
      )}
    </LogEntry>
  );
}

/** Entries are made anew as the log grows, but few of them change. */
export const EntryLine = memo(
  Line,
  ({ entry: a }, { entry: b }) => a.event === b.event && a.hexes.length === b.hexes.length && a.blows?.length === b.blows?.length,
);

function Round({ round: { round, turns }, open }: { round: ReturnType<typeof roundsOf>[number]; open: boolean }) {
  const { t } = useTranslation('realm');
  return (
    <LogFold heading title={t(round ? 'time.round' : 'time.setup', { round })} open={open}>
      {() =>
        turns.map(({ index, seat, entries }) => (
          <LogGroup key={index} colour={seat === null ? undefined : seatColour(seat)}>
            {entries.map((entry) => (
              <EntryLine key={entry.index} entry={entry} />
            ))}
          </LogGroup>
        ))
      }
    </LogFold>
  );
}

/** A round that is long past no longer changes. */
const RoundFold = memo(Round, (a, b) => !a.open && !b.open);

export function Chronicle() {
  const log = useToldLog();
  const rounds = useMemo(() => roundsOf(log), [log]);
  return (
    <Log length={log.length}>
      {rounds.map((round, index) => (
        <RoundFold key={round.round} round={round} open={index >= rounds.length - OPEN_ROUNDS} />
      ))}
    </Log>
  );
}
