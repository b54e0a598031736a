import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { SPEEDS, type Speed } from '../../shared/settings';
import { changeSettings, useSettings } from '../settings';
import { openGameMenu, openRulebook } from '../shell/overlays';
import { resetView, topView } from '../table/camera';
import { toggleHint } from '../table/counsel';
import { redo, undo, useSitting } from '../table/sitting';
import { Button, type ButtonProps } from './Button';
import { useHeld } from './held';
import type { IconName } from './icons';
import styles from './TopBar.module.css';

const SPEED_ICONS: Record<Speed, IconName> = { full: 'play', brisk: 'fast', instant: 'skip' };

export const BarButton = (props: ButtonProps) => <Button variant="quiet" placement="bottom" {...props} />;

/** The game's own clock and buttons, then those that every game has. */
export function TopBar({ tools, children }: { tools?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation('hud');
  const speed = useSettings((settings) => settings.speed);
  const canUndo = useHeld((held) => held.canUndo);
  const canRedo = useHeld((held) => held.canRedo);
  const guided = useSitting(({ shown }) => Boolean(shown?.lesson));
  const asked = useHeld(({ decision }) => Boolean(decision?.actions.length));
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <Toolbar className={styles.bar} aria-label={t('bar')}>
      <div className={styles.clock}>{children}</div>
      <div className={styles.group}>{tools}</div>
      <div className={styles.group}>
        <BarButton
          icon="gi:magic-lamp"
          label={t('hint.title')}
          tip={t('hint.tip')}
          shortcut="H"
          refusal={guided ? t('lessons:noHint') : asked ? undefined : t('hint.refusal')}
          onPress={toggleHint}
        />
        <BarButton
          icon="gi:anticlockwise-rotation"
          label={t('undo')}
          refusal={canUndo ? undefined : t('noUndo')}
          onPress={undo}
        />
        <BarButton icon="gi:clockwise-rotation" label={t('redo')} refusal={canRedo ? undefined : t('noRedo')} onPress={redo} />
      </div>
      <div className={styles.group}>
        <BarButton icon="above" label={t('topView')} tip={t('cameraTip')} className={styles.spare} onPress={topView} />
        <BarButton icon="frame" label={t('resetView')} tip={t('cameraTip')} className={styles.spare} onPress={resetView} />
        <BarButton
          icon={SPEED_ICONS[speed]}
          label={t(`speed.${speed}`)}
          tip={t(`speedTip.${speed}`)}
          onPress={() => changeSettings({ speed: next })}
        />
        <BarButton icon="gi:open-book" label={t('rules')} onPress={() => openRulebook()} />
        <BarButton icon="gi:hamburger-menu" label={t('menu')} onPress={openGameMenu} />
      </div>
    </Toolbar>
  );
}
