import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { SeatBadge } from '#renderer/hud/SeatBadge.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { LEVELS } from '#shared/game.ts';
import { closeTop } from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import styles from './HandOver.module.css';

/** Hands seats to the computer in the middle of a game, and takes them back. */
export default function HandOver({ screen, navigation }: MatchProps) {
  const { t } = useTranslation('shell');
  const shown = usePlayback(({ shown }) => shown);
  const [controls, setControls] = useState(() => shown?.players.map(({ control }) => control) ?? []);
  if (!shown) return null;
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
        <Button variant="primary" onPress={() => (changed ? navigation.handOver(controls) : closeTop())}>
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
