import { useTranslation } from 'react-i18next';
import { Button } from '../../hud/Button';
import { Dialog } from '../../hud/Dialog';
import { Icon } from '../../hud/Icon';
import { attempt, faultText, useSaving } from '../notices';
import { closeOverlays, openRulebook, openSettings } from '../overlays';
import { goToHall } from '../rooms';
import styles from './GameMenu.module.css';
import { StandingPasses } from './StandingPasses';

export function GameMenu() {
  const { t } = useTranslation('shell');
  const fault = useSaving(({ fault }) => fault);
  return (
    <Dialog title={t('menu.title')} onClose={closeOverlays} className={styles.dialog}>
      <div className={styles.choices}>
        <Button variant="primary" icon="play" autoFocus onPress={closeOverlays}>
          {t('menu.resume')}
        </Button>
        <Button icon="gi:open-book" onPress={() => openRulebook()}>
          {t('hall.rules')}
        </Button>
        <Button icon="gi:cog" onPress={openSettings}>
          {t('hall.settings')}
        </Button>
        <Button icon="gi:wooden-door" onPress={() => attempt(goToHall())}>
          {t('toHall')}
        </Button>
      </div>
      <StandingPasses />
      <p className={styles.saved}>
        <Icon name={fault ? 'gi:hazard-sign' : 'check'} colour={fault ? 'var(--danger)' : 'var(--good)'} />
        {fault ? faultText(fault) : t('menu.saved')}
      </p>
    </Dialog>
  );
}
