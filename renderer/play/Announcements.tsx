import { useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { Note } from '#renderer/hud/Note.tsx';
import styles from './Announcements.module.css';
import { useScreen } from './context.tsx';
import { usePlayback } from './playback.ts';

/** Whether the note of announcements is on the screen. */
export const useAnnouncing = create<boolean>(() => false);

/** What the player should read of the events that playback has passed over. It stays until the next choice. */
export function Announcements() {
  const { t } = useTranslation('hud');
  const { announce } = useScreen();
  const unseen = usePlayback(({ shown }) => shown?.unseen) ?? [];
  const [closedAt, close] = useState(-1);
  const { shown } = usePlayback.getState();
  const items = unseen.flatMap((entry) => {
    const event = entry > closedAt && shown?.log[entry];
    const words = event && shown && announce?.(event, shown.viewer);
    return words ? <li key={entry}>{words}</li> : [];
  });
  const announcing = items.length > 0;
  useLayoutEffect(() => {
    useAnnouncing.setState(announcing);
    return () => useAnnouncing.setState(false);
  }, [announcing]);
  if (!announcing) return null;
  return (
    <Note title={t('announcements')} className={styles.note} onClose={() => close(unseen.at(-1) ?? -1)}>
      <ol className={styles.list} data-announcements>
        {items}
      </ol>
    </Note>
  );
}
