import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../../shared/game';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import { useHeld } from '../../../hud/held';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { Note } from '../../../hud/Note';
import { seatColour } from '../../../table/seats';
import { isThrown } from '../dice/Throws';
import { arenaNow, useArena, useAttention, useDecision } from '../state';
import { lineOf } from './lines';
import { Words } from './Words';

/** An activation with its power step, or one seat's end phase. `seat` is null for what comes between. */
interface Passage {
  seat: Seat | null;
  events: ArenaEvent[];
}

function roundsOf(log: ArenaEvent[]): Passage[][] {
  const rounds: Passage[][] = [[{ seat: null, events: [] }]];
  for (const event of log) {
    if (event.type === 'round') rounds.push([{ seat: null, events: [] }]);
    if (event.type === 'activation' || event.type === 'endPhase') rounds.at(-1)?.push({ seat: event.seat, events: [] });
    if (event.type !== 'round' && event.type !== 'activation') rounds.at(-1)?.at(-1)?.events.push(event);
  }
  return rounds;
}

const Entry = memo(({ event }: { event: ArenaEvent }) => {
  const point = (pointing: boolean) =>
    useAttention.setState({ pointed: (pointing && 'fighter' in event && arenaNow().view.fighters[event.fighter]?.hex) || null });
  return (
    <LogEntry onPoint={point}>
      <Words line={lineOf(event)} />
    </LogEntry>
  );
});

const passages = (all: Passage[]) =>
  all.map(
    ({ seat, events }, order) =>
      events.length > 0 && (
        <LogGroup key={order} colour={seat === null ? undefined : seatColour(seat)}>
          {events.map((event, index) => (
            <Entry key={index} event={event} />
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

const MINOR: ArenaEvent['type'][] = ['drew', 'discarded', 'boosted', 'glory', 'endPhase', 'rollOff', 'placed', 'tokenPlaced'];

/** What has happened in the rivals' turns since the viewer last chose. */
export function Recap() {
  const { t } = useTranslation('arena');
  const log = useArena((shown) => shown.log);
  const viewer = useArena((shown) => shown.viewer);
  const from = useHeld(({ seen, opened }) => seen[viewer] ?? opened);
  const asked = Boolean(useDecision()?.actions.length);
  const [dismissed, dismiss] = useState<number>();
  if (from === null || !asked || dismissed === log.length) return null;
  const fresh = new Set(log.slice(from).filter(({ type }) => !MINOR.includes(type)));
  const news = roundsOf(log)
    .flat()
    .map(({ seat, events }) => ({
      seat,
      events: events.filter((event) => fresh.has(event) && (seat !== viewer || event.type === 'scored')),
    }))
    .filter(({ events }) => events.length > 0);
  if (news.length === 0) return null;
  return (
    <Note title={t('meanwhile')} onClose={() => dismiss(log.length)}>
      {passages(news)}
    </Note>
  );
}
