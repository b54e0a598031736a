import { useEffect, useMemo } from 'react';
import { Fact } from '../../../hud/Tip';
import { useSettings } from '../../../settings';
import { numeral, type Picture } from '../../../table/throws/picture';
import { ICOSAHEDRON } from '../../../table/throws/shapes';
import { loadPhysics } from '../../../table/throws/simulate';
import { Tray } from '../../../table/throws/Tray';
import { lineOf } from '../log/lines';
import { useDungeon } from '../state';
import { say } from '../text/names';
import { signed } from '../text/rules';
import styles from './Foot.module.css';

const faces = (ground: string, ink: string): Picture[] =>
  Array.from({ length: 20 }, (_, face) => {
    const dot = face === 5 || face === 8 ? [{ path: 'M-8 24H8', stroke: ink, width: 4 }] : [];
    return { ground, marks: [...numeral(String(face + 1), ink, 0, 2, face < 9 ? 32 : 27), ...dot] };
  });

const HEROES_DIE = faces('#efe3c6', '#1d1710');
const MONSTERS_DIE = faces('#a32a20', '#fff1d0');
/** The rest of the beat is for reading the die. */
const TUMBLING = 0.72;

/** The d20 in its tray, as it last fell, and what that came to. */
export function Die() {
  const shown = useDungeon((all) => all);
  const { log, playing } = shown;
  const animated = useSettings(({ speed }) => speed !== 'instant');
  useEffect(() => void (animated && loadPhysics()), [animated]);
  const roll = log.findLast((event) => event.type === 'roll');
  const pieces = useMemo(
    () => [{ pictures: roll?.purpose === 'blow' ? MONSTERS_DIE : HEROES_DIE, face: (roll?.die ?? 20) - 1 }],
    [roll],
  );
  const tumbling = playing?.event.type === 'roll' ? playing.duration * TUMBLING : 0;
  const motion = playing && tumbling ? { id: playing.id, duration: tumbling, thrown: [0] } : null;
  return (
    <div className={styles.die}>
      <Tray
        label={say('die.tray')}
        shape={ICOSAHEDRON}
        pieces={pieces}
        motion={motion}
        felt="#27404f"
        largest={3.4}
        className={styles.tray}
      >
        {() => <Fact label={roll ? lineOf(shown, roll) : say('die.idle')} tabIndex={0} />}
      </Tray>
      {roll && (
        <p
          key={log.lastIndexOf(roll)}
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
