import { memo } from 'react';
import { LogEntry } from '#renderer/hud/Log.tsx';
import { Rounds } from '#renderer/play/Rounds.tsx';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { dungeonNow, useDungeon, useLibrary, useViewed } from '../state.ts';
import { say } from '../text/names.ts';
import styles from './Chronicle.module.css';
import { lineOf } from './lines.ts';
import { roundsOf } from './rounds.ts';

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

export function Chronicle() {
  const log = useDungeon((shown) => shown.log);
  const rolling = useDungeon(({ playing }) => playing?.event.type === 'roll');
  const told = rolling ? log.slice(0, -1) : log;
  const library = useLibrary();
  const tiles = useViewed('tiles');
  const rounds = roundsOf(told, (tile) => library.tile(tiles[tile]?.id ?? '').role === 'wing');
  return (
    <div className={styles.foot}>
      <Rounds
        rounds={rounds}
        length={told.length}
        title={(round) => say('round', { round })}
        draw={(event) => <Entry event={event} />}
      />
    </div>
  );
}
