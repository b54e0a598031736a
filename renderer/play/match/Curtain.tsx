import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import type { Seat } from '#shared/game.ts';
import { openGameMenu } from '../overlays.ts';
import { openCurtain } from '../playback.ts';
import type { GameScreen } from '../screen.ts';
import styles from './Curtain.module.css';
import { useCurtainGuard } from './curtainGuard.ts';

export function Curtain({ seat, screen }: { seat: Seat; screen: GameScreen }) {
  const { t } = useTranslation('shell');
  const holder = useRef<HTMLDivElement>(null);
  const ready = useCurtainGuard(holder);
  return (
    <section className={styles.curtain} style={seatStyle(seat)}>
      <div className={styles.sign}>
        <span className={styles.picture}>
          <screen.SeatPicture seat={seat} />
        </span>
        <h1 id="curtain-title">{t('curtain.title', { name: screen.seatName(seat) })}</h1>
        <p>{t('curtain.text')}</p>
        <div ref={holder}>
          <Button
            variant="primary"
            className={styles.ready}
            aria-describedby="curtain-title"
            aria-disabled={!ready}
            autoFocus
            onPress={openCurtain}
          >
            {t('curtain.ready')}
          </Button>
        </div>
      </div>
      <Button className={styles.menu} icon="gi:hamburger-menu" label={t('menu.title')} shortcut="Escape" onPress={openGameMenu} />
    </section>
  );
}
