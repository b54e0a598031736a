import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { localDate, type Preview } from '#shared/codes.ts';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { loadGame, startGame, useShell } from '../navigation.ts';
import styles from './Codes.module.css';
import { PreviewCard } from './PreviewCard.tsx';

export default function Daily() {
  const { t } = useTranslation('codes');
  const [now] = useState(() => new Date());
  const date = localDate(now);
  const [preview, setPreview] = useState<Preview>();
  useEffect(() => attempt(request('previewDaily', date).then(setPreview)), [date]);
  const saves = useShell(({ saves }) => saves);
  const tries = saves.filter((save: SaveEntry): save is SaveSummary => 'game' in save && save.daily === date);
  const going = tries.find(({ outcome }) => !outcome);
  const result = tries.some(({ outcome }) => outcome?.winners.includes(0))
    ? 'won'
    : tries.some(({ outcome }) => outcome) && 'played';

  const footer = (
    <>
      <Button
        variant={going ? 'normal' : 'primary'}
        icon={tries.length > 0 ? 'gi:cycle' : 'play'}
        autoFocus={!going}
        onPress={() => preview && attempt(startGame(preview.wanted))}
      >
        {t(tries.length > 0 ? 'daily.again' : 'begin')}
      </Button>
      {going && (
        <Button variant="primary" icon="play" autoFocus onPress={() => attempt(loadGame(going.id))}>
          {t('shell:hall.continue')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('daily.title')} onClose={closeTop} footer={footer} className={styles.dialog}>
      <p className={styles.about}>{t('daily.about', { date: now, formatParams: { date: { dateStyle: 'long' } } })}</p>
      <div className={styles.answer}>
        {preview && <PreviewCard preview={preview} />}
        {result && <p className={styles.terms}>{t(`daily.${result}`)}</p>}
      </div>
    </Dialog>
  );
}
