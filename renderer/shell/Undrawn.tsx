import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { drawAgain, useDrawing } from '#renderer/table/drawing.ts';
import styles from './DefectDialog.module.css';
import { goToHall, useShell } from './navigation.ts';

/** Says why the table is not drawn: beside the hall, which needs none, or in front of a game, which waits. */
export function Undrawn() {
  const { t } = useTranslation('hud');
  const status = useDrawing((drawing) => drawing.status);
  const playing = usePlayback(({ shown }) => shown !== null);
  const page = useShell(({ page }) => page);
  if (status === 'on' || status === 'waiting') return null;

  const cause = (
    <div className={styles.defect}>
      <p>{t(`undrawn.${status}`)}</p>
      <div>
        <Button onPress={drawAgain}>{t('undrawn.again')}</Button>
        <Button onPress={() => void request('showLog', undefined)}>{t('shell:defect.showLog')}</Button>
      </div>
    </div>
  );
  if (!playing)
    return (
      page === 'hall' && (
        <div role="alert" className={styles.undrawn}>
          <h2>{t('undrawn.title')}</h2>
          {cause}
        </div>
      )
    );
  // A defect in a game has the dialog that can export it.
  if (status === 'defect') return null;
  const leave = (
    <Button variant="primary" onPress={() => attempt(goToHall())}>
      {t('shell:toHall')}
    </Button>
  );
  return (
    <Dialog title={t('undrawn.title')} role="alertdialog" footer={leave}>
      {cause}
    </Dialog>
  );
}
