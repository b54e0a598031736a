import { useEffect, useMemo } from 'react';
import { signed } from '#renderer/hud/formats.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import { useSettings } from '#renderer/settings.ts';
import { numeral } from '#renderer/table/throws/picture.ts';
import { ICOSAHEDRON } from '#renderer/table/throws/shapes.ts';
import { loadPhysics } from '#renderer/table/throws/simulate.ts';
import { Tray } from '#renderer/table/throws/Tray.tsx';
import type { Piece } from '#renderer/table/throws/trays.ts';
import { lineOf } from '../log/lines.ts';
import { dungeonNow, useDungeon } from '../state.ts';
import { say } from '../text/names.ts';
import styles from './Die.module.css';

const HEROES_DIE = { ground: '#efe3c6', ink: '#1d1710', faint: '#bdae8c' };
const MONSTERS_DIE = { ground: '#a32a20', ink: '#fff1d0', faint: '#c8604c' };

/** A d20 shows many faces at once, so all but the one that counts are faint. */
function dieShowing(rolled: number, { ground, ink, faint }: typeof HEROES_DIE): Piece {
  const pictures = Array.from({ length: 20 }, (_, face) => ({
    ground,
    marks: numeral(String(face + 1), face + 1 === rolled ? ink : faint, 0, 2, face < 9 ? 34 : 28),
  }));
  return { pictures, face: rolled - 1 };
}

/** The rest of the beat is for reading the die. */
const TUMBLING = 0.72;

/** The d20 in its tray, as it last fell, and what that came to. */
export function Die() {
  const index = useDungeon(({ log }) => log.findLastIndex((event) => event.type === 'roll'));
  const roll = useDungeon(({ log }) => log.findLast((event) => event.type === 'roll'));
  const playing = useDungeon((shown) => (shown.playing?.event.type === 'roll' ? shown.playing : null));
  const animated = useSettings(({ speed }) => speed !== 'instant');
  useEffect(() => void (animated && loadPhysics()), [animated]);
  const [die, hostile] = [roll?.die ?? 20, roll?.purpose === 'blow'];
  const pieces = useMemo(() => [dieShowing(die, hostile ? MONSTERS_DIE : HEROES_DIE)], [die, hostile]);
  const tumbling = playing ? playing.duration * TUMBLING : 0;
  const motion = playing && tumbling ? { id: playing.id, duration: tumbling, thrown: [0] } : null;
  return (
    <div className={styles.die} data-die>
      <Tray
        label={say('die.tray')}
        shape={ICOSAHEDRON}
        pieces={pieces}
        motion={motion}
        felt="#27404f"
        largest={3.4}
        className={styles.tray}
      >
        {() => <Fact label={roll ? lineOf(dungeonNow(), roll) : say('die.idle')} tabIndex={0} />}
      </Tray>
      {roll && (
        <p
          key={index}
          className={styles.result}
          data-good={roll.success !== (roll.purpose === 'blow')}
          style={{ animationDelay: `${tumbling}ms` }}
        >
          {say(`die.${roll.purpose === 'attack' || roll.purpose === 'blow' ? 'attack' : 'test'}.${roll.success ? 'yes' : 'no'}`, {
            ...roll,
            bonus: signed(roll.bonus),
          })}
        </p>
      )}
    </div>
  );
}
