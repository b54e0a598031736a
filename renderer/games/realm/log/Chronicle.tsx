import { memo, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { LogEntry, LogFold } from '#renderer/hud/Log.tsx';
import { Rounds } from '#renderer/play/Rounds.tsx';
import { lookAt, usePointing } from '../panels/pointing.ts';
import { type Entry, roundsOf } from './entries.ts';
import { lineOf } from './lines.ts';
import { useToldLog } from './told.ts';
import { Words } from './Words.tsx';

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

export function Chronicle() {
  const { t } = useTranslation('realm');
  const log = useToldLog();
  const rounds = useMemo(() => roundsOf(log), [log]);
  const title = (round: number) => t(round ? 'time.round' : 'time.setup', { round });
  return <Rounds rounds={rounds} length={log.length} title={title} draw={(entry) => <EntryLine entry={entry} />} />;
}
