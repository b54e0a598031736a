import { memo, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { LogEntry, LogFold } from '#renderer/hud/Log.tsx';
import { Rounds } from '#renderer/play/Rounds.tsx';
import { point, useBattle } from '../state.ts';
import { type Entry, headline, roundsOf } from './entries.ts';
import { lineOf } from './lines.ts';
import { Words } from './Words.tsx';

function Line({ entry }: { entry: Entry }) {
  const { event, details } = entry;
  const units = entry.units ?? [...('unit' in event ? [event.unit] : []), ...('target' in event ? [event.target] : [])];
  return (
    <LogEntry onPoint={units.length > 0 ? (pointing) => point(pointing ? units : []) : undefined}>
      {details.length > 0 ? (
        <LogFold title={<Words line={headline(entry)} plain />}>
          {() =>
            details.map((detail, index) => (
              <LogEntry key={index}>
                <Words line={lineOf(detail)} />
              </LogEntry>
            ))
          }
        </LogFold>
      ) : (
        <Words line={headline(entry)} />
      )}
    </LogEntry>
  );
}

/** Entries are made anew as the log grows, but few of them change. */
const EntryLine = memo(
  Line,
  ({ entry: a }, { entry: b }) =>
    a.event === b.event && a.details.length === b.details.length && a.units?.length === b.units?.length,
);

export function Chronicle() {
  const { t } = useTranslation('battle');
  const log = useBattle((shown) => shown.log);
  const rounds = useMemo(() => roundsOf(log), [log]);
  const title = (round: number) => t(round ? 'round' : 'setup', { round });
  return <Rounds rounds={rounds} length={log.length} title={title} draw={(entry) => <EntryLine entry={entry} />} />;
}
