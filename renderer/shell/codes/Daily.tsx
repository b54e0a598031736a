import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { ownerOf, useProfiles } from '#renderer/play/profile.ts';
import { localDate, type Preview } from '#shared/codes.ts';
import type { SaveSummary } from '#shared/ipc.ts';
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
  const { all, current, records } = useProfiles();
  const isOwn = (save: SaveSummary) => (ownerOf(save, all)?.id ?? current) === current;
  const going = saves.find((save) => 'game' in save && save.daily === date && !save.outcome && isOwn(save));
  const result = records?.days.find(({ daily }) => daily === date)?.result;
  const tried = Boolean(going ?? result);

  const footer = (
    <>
      <Button
        variant={going ? 'normal' : 'primary'}
        icon={tried ? 'gi:cycle' : 'play'}
        autoFocus={!going}
        onPress={() => preview && attempt(startGame(preview.wanted))}
      >
        {t(tried ? 'daily.again' : 'begin')}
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
        {result && <p className={styles.terms}>{t(result === 'won' ? 'daily.won' : 'daily.played')}</p>}
      </div>
    </Dialog>
  );
}
