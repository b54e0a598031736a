import { memo, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BattleEvent } from '../../../../shared/games/battle/events';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { Note } from '../../../hud/Note';
import { seatColour } from '../../../table/seats';
import { point, useBattle } from '../state';
import { type Entry, headline, roundsOf } from './entries';
import { lineOf } from './lines';
import { Words } from './Words';

const OPEN_ROUNDS = 2;
const NEWS: BattleEvent['type'][] = ['commanded', 'played', 'attacked', 'destroyed', 'risen', 'scored'];

function Line({ entry }: { entry: Entry }) {
  const { event, details } = entry;
  const units = [...('unit' in event ? [event.unit] : []), ...('target' in event ? [event.target] : [])];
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
        <Words line={lineOf(event)} />
      )}
    </LogEntry>
  );
}

/** Entries are made anew as the log grows, but few of them change. */
const EntryLine = memo(Line, ({ entry: a }, { entry: b }) => a.event === b.event && a.details.length === b.details.length);

/** The log and, while the viewer chooses a command card, what the rival's turn came to. */
export function Chronicle() {
  const { t } = useTranslation('battle');
  const log = useBattle((shown) => shown.log);
  const commanding = useBattle(({ decision, viewer }) => decision?.seat === viewer && decision.prompt.ask === 'command');
  const rounds = useMemo(() => roundsOf(log), [log]);
  const [dismissed, dismiss] = useState<number>();
  const last = rounds.flatMap(({ turns }) => turns).at(-2);
  const news = last?.entries.filter(({ event }) => NEWS.includes(event.type)) ?? [];
  return (
    <>
      {commanding && news.length > 0 && dismissed !== last?.index && (
        <Note title={t('meanwhile')} onClose={() => dismiss(last?.index)}>
          {news.map((entry) => (
            <LogEntry key={entry.index}>
              <Words line={headline(entry)} />
            </LogEntry>
          ))}
        </Note>
      )}
      <Log length={log.length}>
        {rounds.map(({ round, turns }, index) => (
          <LogFold
            key={round}
            heading
            title={t(round ? 'round' : 'setup', { round })}
            open={index >= rounds.length - OPEN_ROUNDS}
          >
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
        ))}
      </Log>
    </>
  );
}
