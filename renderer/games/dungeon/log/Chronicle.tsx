import type { DungeonEvent } from '../../../../shared/games/dungeon/events';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { seatColour } from '../../../table/seats';
import { CardChip } from '../cards/DungeonCard';
import { useDungeon, useLatest } from '../state';
import { say } from '../text/names';
import styles from './Chronicle.module.css';
import { lineOf } from './lines';

/** These show their card. */
const PICTURED: DungeonEvent['type'][] = ['encounter', 'treasure', 'spawned', 'used', 'tactic', 'bought', 'trapActs'];

/** A `plain` one takes the colour of what it lies on. */
export function Entry({ event, plain }: { event: DungeonEvent; plain?: boolean }) {
  const content = useDungeon((shown) => shown.content);
  const players = useDungeon((shown) => shown.players);
  const line = lineOf({ content, players, view: useLatest() }, event);
  return (
    <LogEntry>
      <span className={styles.line} data-type={plain ? undefined : event.type}>
        {'card' in event && event.card && PICTURED.includes(event.type) && <CardChip id={event.card} placement="left" />}
        <span>{line}</span>
      </span>
    </LogEntry>
  );
}

interface Turn {
  seat?: number;
  /** Its first event's place in the log. */
  from: number;
  events: DungeonEvent[];
}

function roundsOf(log: DungeonEvent[]): Turn[][] {
  const rounds: Turn[][] = [[{ from: -1, events: [] }]];
  for (const [from, event] of log.entries()) {
    if (event.type === 'turn' && event.seat === 0 && rounds.at(-1)?.at(-1)?.seat !== undefined) rounds.push([]);
    if (event.type === 'turn') rounds.at(-1)?.push({ seat: event.seat, from, events: [] });
    // The line that a monster follows has told of its move already.
    if (event.type !== 'foeMoved' || log[from - 1]?.type !== 'tactic') rounds.at(-1)?.at(-1)?.events.push(event);
  }
  return rounds;
}

export function Chronicle() {
  const log = useDungeon((shown) => shown.log);
  const rolling = useDungeon(({ playing }) => playing?.event.type === 'roll');
  const told = rolling ? log.slice(0, -1) : log;
  const rounds = roundsOf(told);
  return (
    <Log length={told.length}>
      {rounds.map((turns, round) => (
        <LogFold key={turns[0]?.from} heading title={say('round', { round: round + 1 })} open={round >= rounds.length - 2}>
          {() =>
            turns.map(({ seat, from, events }) => (
              <LogGroup key={from} colour={seat === undefined ? undefined : seatColour(seat)}>
                {events.map((event, index) => (
                  <Entry key={index} event={event} />
                ))}
              </LogGroup>
            ))
          }
        </LogFold>
      ))}
    </Log>
  );
}
