import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonProps } from '#renderer/hud/Button.tsx';
import { DialogButton, type DialogButtonProps } from '#renderer/hud/DialogButton.tsx';
import type { IconName } from '#renderer/icons.ts';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import { toggleView, topView, useWholeBoard } from '#renderer/table/camera.ts';
import { SPEEDS, type Speed } from '#shared/settings.ts';
import { Reached } from './campaign/Reached.tsx';
import { useHeld } from './held.ts';
import { toggleHint } from './hints.ts';
import { openGameMenu, openRulebook } from './overlays.ts';
import { redo, undo, usePlayback } from './playback.ts';
import styles from './TopBar.module.css';
import { TwistsButton } from './twists/Twists.tsx';

const SPEED_ICONS: Record<Speed, IconName> = { full: 'play', brisk: 'fast', instant: 'skip' };

export const BarButton = (props: ButtonProps) => <Button variant="quiet" placement="bottom" {...props} />;

export const BarDialogButton = (props: DialogButtonProps) => <DialogButton variant="quiet" placement="bottom" {...props} />;

/** The game's own clock and buttons, then those that every game has. */
export function TopBar({ tools, children }: { tools?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation('hud');
  const speed = useSettings((settings) => settings.speed);
  const canUndo = useHeld((held) => held.canUndo);
  const canRedo = useHeld((held) => held.canRedo);
  const guided = usePlayback(({ shown }) => Boolean(shown?.lesson));
  const game = usePlayback(({ shown }) => shown?.game);
  const campaign = usePlayback(({ shown }) => shown?.campaign);
  const asked = useHeld(({ decision }) => Boolean(decision?.actions.length));
  const wholeBoard = useWholeBoard();
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <Toolbar className={styles.bar} aria-label={t('bar')}>
      <div className={styles.clock}>{children}</div>
      <div className={styles.group}>
        {game && campaign && <Reached game={game} campaign={campaign} />}
        <TwistsButton />
        {tools}
      </div>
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
          shortcut="Undo"
          refusal={canUndo ? undefined : t('noUndo')}
          data-repeats
          onPress={undo}
        />
        <BarButton
          icon="gi:clockwise-rotation"
          label={t('redo')}
          shortcut="Redo"
          refusal={canRedo ? undefined : t('noRedo')}
          data-repeats
          onPress={redo}
        />
      </div>
      <div className={styles.group}>
        <BarButton icon="above" label={t('topView')} tip={t('cameraTip')} className={styles.spare} onPress={topView} />
        <BarButton
          icon={wholeBoard ? 'gi:crosshair' : 'frame'}
          label={t(wholeBoard ? 'actionView' : 'resetView')}
          tip={t('cameraTip')}
          shortcut="Z"
          data-view={wholeBoard ? 'board' : 'action'}
          onPress={toggleView}
        />
        <BarButton
          icon={SPEED_ICONS[speed]}
          label={t(`speed.${speed}`)}
          tip={t(`speedTip.${speed}`)}
          onPress={() => changeSettings({ speed: next })}
        />
        <BarButton icon="gi:open-book" label={t('rules')} onPress={() => openRulebook()} />
        <BarButton icon="gi:hamburger-menu" label={t('menu')} shortcut="ContextMenu" onPress={openGameMenu} />
      </div>
    </Toolbar>
  );
}
