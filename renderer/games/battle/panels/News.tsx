import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Note } from '#renderer/hud/Note.tsx';
import { lastTurn, newsOf } from '../log/news.ts';
import { Words } from '../log/Words.tsx';
import { useBattle, useView } from '../state.ts';
import styles from './News.module.css';

/** What the rival's turn came to. */
export function News() {
  const { t } = useTranslation('battle');
  const log = useBattle((shown) => shown.log);
  const units = useView((view) => view.units);
  const [dismissed, dismiss] = useState(false);
  const lines = newsOf(lastTurn(log), units);
  if (dismissed || lines.length === 0) return null;
  return (
    <Note title={t('meanwhile')} onClose={() => dismiss(true)}>
      <p className={styles.news}>
        <Words line={lines} />
      </p>
    </Note>
  );
}
