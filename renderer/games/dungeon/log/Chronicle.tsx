import { memo } from 'react';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';
import { Log, LogEntry, LogFold, LogGroup } from '../../../hud/Log';
import { seatColour } from '../../../table/seats';
import { CardChip } from '../cards/DungeonCard';
import { dungeonNow, useDungeon, useLibrary, useViewed } from '../state';
import { say } from '../text/names';
import styles from './Chronicle.module.css';
import { lineOf } from './lines';

/** These show their card. */
const PICTURED: DungeonEvent['type'][] = ['encounter', 'treasure', 'spawned', 'used', 'tactic', 'bought', 'trapActs'];

/** A `plain` one takes the colour of what it lies on. */
export const Entry = memo(({ event, plain }: { event: DungeonEvent; plain?: boolean }) => {
  const shown = dungeonNow();
  const line = lineOf({ ...shown, view: shown.playing?.view ?? shown.view }, event);
  return (
    <LogEntry>
      <span className={styles.line} data-type={plain ? undefined : event.type}>
        {'card' in event && event.card && PICTURED.includes(event.type) && <CardChip id={event.card} placement="left" />}
        <span>{line}</span>
      </span>
    </LogEntry>
  );
});

interface Turn {
  seat?: number;
  /** Its first event's place in the log. */
  from: number;
  events: DungeonEvent[];
}

function roundsOf(log: DungeonEvent[], isWing: (tile: number) => boolean): Turn[][] {
  const rounds: Turn[][] = [[{ from: -1, events: [] }]];
  for (const [from, event] of log.entries()) {
    if (event.type === 'turn' && event.seat === 0 && rounds.at(-1)?.at(-1)?.seat !== undefined) rounds.push([]);
    if (event.type === 'turn') rounds.at(-1)?.push({ seat: event.seat, from, events: [] });
    // The line that a monster follows has told of its move already, and a chamber's name tells of its wings.
    const told = event.type === 'foeMoved' ? log[from - 1]?.type === 'tactic' : event.type === 'tile' && isWing(event.tile);
    if (!told) rounds.at(-1)?.at(-1)?.events.push(event);
  }
  return rounds;
}

export function Chronicle() {
  const log = useDungeon((shown) => shown.log);
  const rolling = useDungeon(({ playing }) => playing?.event.type === 'roll');
  const told = rolling ? log.slice(0, -1) : log;
  const library = useLibrary();
  const tiles = useViewed('tiles');
  const rounds = roundsOf(told, (tile) => library.tile(tiles[tile]?.id ?? '').role === 'wing');
  return (
    <div className={styles.foot}>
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
    </div>
  );
}
