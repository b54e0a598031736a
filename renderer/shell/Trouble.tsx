import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Fault } from '../../shared/fault';
import { request } from '../bridge';
import { Button } from '../hud/Button';
import { Dialog } from '../hud/Dialog';
import { useSitting } from '../table/sitting';
import { faultText } from './notices';
import styles from './Trouble.module.css';

async function leaveAndReload(): Promise<void> {
  await request('leave', undefined);
  location.reload();
}

/** What a player sees of a defect. The game lives in the main process, so a reload loses nothing. */
export function Trouble() {
  const { t } = useTranslation('shell');
  const playing = useSitting(({ shown }) => shown !== null && !shown.replay);
  const [news, setNews] = useState('');
  const exportEvidence = () =>
    request('exportEvidence', undefined).then(
      (file) => setNews(file ? t('library:export.done', { file }) : ''),
      (error: unknown) => setNews(error instanceof Fault ? faultText(error) : ''),
    );
  return (
    <Dialog
      title={t('trouble.title')}
      role="alertdialog"
      footer={
        <>
          <Button onPress={leaveAndReload}>{t('toHall')}</Button>
          <Button variant="primary" autoFocus onPress={() => location.reload()}>
            {t('trouble.goOn')}
          </Button>
        </>
      }
    >
      <div className={styles.trouble}>
        <p>{t('trouble.text')}</p>
        <p>{t(playing ? 'trouble.reportGame' : 'trouble.report')}</p>
        <div>
          {playing && <Button onPress={exportEvidence}>{t('trouble.export')}</Button>}
          <Button onPress={() => void request('showLog', undefined)}>{t('trouble.showLog')}</Button>
        </div>
        <p role="status">{news}</p>
      </div>
    </Dialog>
  );
}
