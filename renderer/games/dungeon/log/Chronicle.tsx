import { memo } from 'react';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';
import { LogEntry } from '../../../hud/Log';
import { Rounds } from '../../../hud/Rounds';
import { CardChip } from '../cards/DungeonCard';
import { dungeonNow, useDungeon, useLibrary, useViewed } from '../state';
import { say } from '../text/names';
import styles from './Chronicle.module.css';
import { lineOf } from './lines';
import { roundsOf } from './rounds';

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
