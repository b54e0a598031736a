import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Note } from '#renderer/hud/Note.tsx';
import styles from './Announcements.module.css';
import { useScreen } from './context.tsx';
import { usePlayback } from './playback.ts';

/** What the player should read of the events that playback has passed over. It stays until the next choice. */
export function Announcements() {
  const { t } = useTranslation('hud');
  const { announce } = useScreen();
  const unseen = usePlayback(({ shown }) => shown?.unseen);
  const [closedAt, close] = useState(-1);
  const { shown } = usePlayback.getState();
  if (!announce || !unseen || !shown) return null;
  const items = unseen.flatMap((entry) => {
    const event = entry > closedAt && shown.log[entry];
    const words = event && announce(event, shown.viewer);
    return words ? <li key={entry}>{words}</li> : [];
  });
  if (items.length === 0) return null;
  return (
    <Note title={t('announcements')} className={styles.note} onClose={() => close(unseen.at(-1) ?? -1)}>
      <ol className={styles.list} data-announcements>
        {items}
      </ol>
    </Note>
  );
}
