import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS } from '../../../shared/game';
import { useScreens } from '../../games/registry';
import { Button } from '../../hud/Button';
import { Dialog } from '../../hud/Dialog';
import { seatStyle } from '../../table/seats';
import { useSitting } from '../../table/sitting';
import { Choice } from '../Controls';
import { attempt } from '../notices';
import { closeTop } from '../overlays';
import { handOver } from '../rooms';
import { SeatBadge } from '../SeatBadge';
import styles from './HandOver.module.css';

/** Hands seats to the computer in the middle of a game, and takes them back. */
export default function HandOver() {
  const { t } = useTranslation('shell');
  const shown = useSitting(({ shown }) => shown);
  const screen = useScreens((screens) => shown && screens[shown.game]);
  const [controls, setControls] = useState(() => shown?.players.map(({ control }) => control) ?? []);
  if (!shown || !screen) return null;
  const changed = controls.some((control, seat) => control !== shown.players[seat]?.control);
  const options = [
    { value: 'person' as const, label: t('setup.person') },
    ...LEVELS.map((value) => ({ value, label: t(`setup.levels.${value}`) })),
  ];
  return (
    <Dialog
      title={t('handOver.title')}
      onClose={closeTop}
      className={styles.dialog}
      footer={
        <Button variant="primary" onPress={() => (changed ? attempt(handOver(controls)) : closeTop())}>
          {t('handOver.done')}
        </Button>
      }
    >
      <ol className={styles.seats}>
        {[...controls.entries()].map(([seat, control]) => (
          <li key={seat} style={seatStyle(seat)}>
            <span className={styles.picture}>
              <screen.SeatPicture seat={seat} />
            </span>
            <SeatBadge seat={seat} />
            <bdi>{screen.seatName(seat)}</bdi>
            <Choice
              label={t('setup.control', { number: seat + 1 })}
              options={options}
              value={control}
              onChange={(chosen) => setControls(controls.with(seat, chosen))}
            />
          </li>
        ))}
      </ol>
      <p className={styles.note}>{t(controls.includes('person') ? 'handOver.about' : 'handOver.watching')}</p>
    </Dialog>
  );
}
