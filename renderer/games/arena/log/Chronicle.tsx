import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import { useHeld } from '../../../hud/held';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { Note } from '../../../hud/Note';
import { seatColour } from '../../../table/seats';
import { isThrown } from '../dice/Throws';
import { arenaNow, useArena, useAttention, useDecision } from '../state';
import { lineOfRun } from './lines';
import { newsOf, type Passage, roundsOf, runsOf } from './passages';
import { Words } from './Words';

function Line({ run }: { run: [ArenaEvent, ...ArenaEvent[]] }) {
  const [event] = run;
  const point = (pointing: boolean) =>
    useAttention.setState({ pointed: (pointing && 'fighter' in event && arenaNow().view.fighters[event.fighter]?.hex) || null });
  return (
    <LogEntry onPoint={point}>
      <Words line={lineOfRun(run)} />
    </LogEntry>
  );
}

const Entry = memo(Line, (a, b) => a.run[0] === b.run[0] && a.run.length === b.run.length);

const passages = (all: Passage[]) =>
  all.map(
    ({ seat, events }, order) =>
      events.length > 0 && (
        <LogGroup key={order} colour={seat === null ? undefined : seatColour(seat)}>
          {runsOf(events).map((run, index) => (
            <Entry key={index} run={run} />
          ))}
        </LogGroup>
      ),
  );

export function Chronicle() {
  const { t } = useTranslation('arena');
  const log = useArena((shown) => shown.log);
  // Dice that are still tumbling are not given away.
  const rolling = useArena(({ playing }) => playing !== null && isThrown(playing.event));
  const rounds = roundsOf(rolling ? log.slice(0, -1) : log);
  return (
    <Log length={log.length - Number(rolling)}>
      {rounds.map((round, number) => (
        <LogFold
          key={number}
          heading
          open={number === rounds.length - 1}
          title={t(number ? 'clock.round' : 'clock.setup', { round: number })}
        >
          {() => passages(round)}
        </LogFold>
      ))}
    </Log>
  );
}

/** What the rivals have done since the viewer last chose. */
export function Recap() {
  const { t } = useTranslation('arena');
  const log = useArena((shown) => shown.log);
  const viewer = useArena((shown) => shown.viewer);
  const from = useHeld(({ seen, opened }) => seen[viewer] ?? opened);
  const asked = Boolean(useDecision()?.actions.length);
  const [dismissed, dismiss] = useState<number>();
  if (from === null || !asked || dismissed === log.length) return null;
  const news = newsOf(log, from, viewer, arenaNow().view);
  if (news.length === 0) return null;
  return (
    <Note title={t('meanwhile')} onClose={() => dismiss(log.length)}>
      {passages(news)}
    </Note>
  );
}
