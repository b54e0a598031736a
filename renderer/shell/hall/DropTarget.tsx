import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../hud/Icon';
import { attempt } from '../notices';
import styles from './DropTarget.module.css';
import { importDropped } from './library';

/** Takes files that are dropped anywhere on the window, over a dialog too. */
export function DropTarget() {
  const { t } = useTranslation('library');
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', heed: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          heed(event);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      attempt(importDropped([...(dataTransfer?.files ?? [])]));
    });
    return () => listening.abort();
  }, []);
  if (!over) return null;
  return (
    <div className={styles.target}>
      <Icon name="gi:open-chest" />
      <strong>{t('import.drop')}</strong>
      {t('import.dropHint')}
    </div>
  );
}
