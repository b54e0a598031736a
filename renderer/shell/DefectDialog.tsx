import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { faultText } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { Fault } from '#shared/fault.ts';
import styles from './DefectDialog.module.css';

async function leaveAndReload(): Promise<void> {
  await request('leave', undefined);
  location.reload();
}

/** What a player sees of a defect. The game lives in the main process, so a reload loses nothing. */
export function DefectDialog() {
  const { t } = useTranslation('shell');
  const playing = usePlayback(({ shown }) => shown !== null && !shown.replay);
  const [news, setNews] = useState('');
  const exportEvidence = () =>
    request('exportEvidence', undefined).then(
      (file) => setNews(file ? t('library:export.done', { file }) : ''),
      (error: unknown) => setNews(error instanceof Fault ? faultText(error) : ''),
    );
  return (
    <Dialog
      title={t('defect.title')}
      role="alertdialog"
      footer={
        <>
          <Button onPress={leaveAndReload}>{t('toHall')}</Button>
          <Button variant="primary" autoFocus onPress={() => location.reload()}>
            {t('defect.goOn')}
          </Button>
        </>
      }
    >
      <div className={styles.defect}>
        <p>{t('defect.text')}</p>
        <p>{t(playing ? 'defect.reportGame' : 'defect.report')}</p>
        <div>
          {playing && <Button onPress={exportEvidence}>{t('defect.export')}</Button>}
          <Button onPress={() => void request('showLog', undefined)}>{t('defect.showLog')}</Button>
        </div>
        <p role="status">{news}</p>
      </div>
    </Dialog>
  );
}
