import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../shared/game';
import { Button } from '../../hud/Button';
import { seatColour } from '../../table/seats';
import { openCurtain } from '../../table/sitting';
import { openGameMenu } from '../overlays';
import { SeatBadge } from '../SeatBadge';
import styles from './Curtain.module.css';

export function Curtain({ seat, name }: { seat: Seat; name: string }) {
  const { t } = useTranslation('shell');
  return (
    <section className={styles.curtain} style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <div className={styles.sign}>
        <span className={styles.badge}>
          <SeatBadge seat={seat} />
        </span>
        <h1 id="curtain-title">{t('curtain.title', { name })}</h1>
        <p>{t('curtain.text')}</p>
        <Button variant="primary" className={styles.ready} aria-describedby="curtain-title" autoFocus onPress={openCurtain}>
          {t('curtain.ready')}
        </Button>
      </div>
      <Button className={styles.menu} icon="gi:hamburger-menu" label={t('menu.title')} shortcut="Escape" onPress={openGameMenu} />
    </section>
  );
}
